import { damageRow } from '../../combat/oneRoll/damage';
import { placeDamage } from '../../combat/oneRoll/placing';
import { sumAttackPower } from '../../combat/oneRoll/power';
import { describePlacing } from '../../combat/oneRoll/words';
import { signed } from '../../combat/pool';
import type { OneRollTable } from '../../rules/schema/oneRollTable';
import {
  ARMOURS,
  type Party,
  hasAverageArmour,
  partySchema,
  protectionOf,
} from '../../rules/schema/party';
import { capitalised, listed, present, sentences } from '../../util/words';
import { type Block, entry, paragraph, steps, textBox, together } from '../layout/blocks';
import { type Cell, type Grid, figures, grid } from '../layout/grid';
import { SMALL, count } from '../layout/marks';
import { diceAndWords, die, worked } from './example';

/** Every AP up to this has its row; beyond it, players work from the shares. */
const TABULATED = 60;

/** In two halves side by side, where the die is small enough. */
export function damageGrid(table: OneRollTable, size: number): Grid {
  const printed = table.rows.map(({ power }) => power).filter((power) => power > TABULATED);
  const powers = [...count(TABULATED).map((at) => at + 1), ...printed.sort((a, b) => a - b)];
  const halves = table.shares.length <= 6 ? 2 : 1;
  const length = Math.ceil(powers.length / halves);
  const half = [
    { ...figures('AP'), face: 'bold' as const, size, tinted: true },
    ...table.shares.map((_, at) => ({ ...figures(`${at + 1}`), size })),
  ];
  const cells = (power: number | undefined): Cell[] =>
    power === undefined ? half.map(() => '') : [power, ...damageRow(table, power)].map(String);
  return {
    columns: count(halves).flatMap(() => half),
    rows: count(length).map((row) =>
      count(halves).flatMap((at) => cells(powers[at * length + row])),
    ),
    padding: 0.3,
  };
}

export function sharesNote({ shares }: OneRollTable): Block {
  const rounding = { down: 'rounded down', up: 'rounded up', nearest: 'to the nearest' };
  const each = shares.map(
    ({ percent, round }, at) => `${percent}%\u00a0${rounding[round]} on\u00a0a\u00a0${at + 1}`,
  );
  return paragraph(`For any other AP, deal ${listed(each)}.`, {
    size: SMALL,
    gap: 2,
  });
}

function example(table: OneRollTable): Block {
  const band = (members: object[]): Party => partySchema.parse({ members });
  const party = band(
    ['A', 'B', 'C'].map((name) => ({ id: name, name, hp: 6, attackBonus: 2, damage: ['1d6'] })),
  );
  const enemy = band(
    ['First', 'Second'].map((name) => ({ id: name, name: `${name} foe`, hp: 4, damage: [] })),
  );
  const { power, targets } = sumAttackPower(table, { party, enemy });
  const faces = table.shares.length;
  const damage = damageRow(table, power).at(-1) ?? 0;
  const { placings } = placeDamage(table, enemy, targets, damage);
  const placed = placings.map((one) => `${one.name} ${describePlacing(one)}.`).join(' ');
  return worked(`Example, on the ${table.name} table`, (type, width) => [
    [
      'AP',
      textBox(
        type,
        ['Three at +2 with 1d6, against two foes of 4 HP in leather: ', { bold: `${power} AP` }],
        width,
        { size: SMALL },
      ),
    ],
    [
      'Roll',
      diceAndWords(
        type,
        [die(type, faces, faces)],
        [`on row ${power} is `, { bold: `${damage} damage` }],
        width,
      ),
    ],
    ['Result', textBox(type, placed || 'No damage', width, { size: SMALL })],
  ]);
}

function powerGrid(
  { power }: OneRollTable,
  parties: readonly Party[] | null,
  loners: boolean,
): Block {
  const members = parties?.flatMap((party) => party.members);
  const average = parties?.some(hasAverageArmour) ?? true;
  const worn = parties
    ?.filter((party) => !hasAverageArmour(party))
    .flatMap((party) => party.members);
  const armours = ARMOURS.filter(
    (armour) =>
      (loners && armour === 'leather') ||
      (worn?.some((member) => member.armour === armour) ?? true),
  );
  const rows = present<[string, string]>([
    parties?.length !== 0 && [
      'Each attacker: attack bonus, plus the most that its damage dice can roll',
      '',
    ],
    ...armours.map((armour): [string, string] => [
      `Each attacker, if the first target is ${armour === 'unarmoured' ? armour : `in ${armour}`}`,
      signed(power.armour[armour]),
    ]),
    average && ['Each attack on an average party, in place of armour', signed(power.averageParty)],
    (members?.some(({ magicDice }) => magicDice > 0) ?? true) && [
      'A spell instead, for each magic die spent; it ignores armour',
      `${power.magicDie}`,
    ],
    ['Each member with advantage', signed(power.advantage)],
    ['Each member with disadvantage', signed(power.disadvantage)],
    loners && [
      'A unit with no members, for each point of its value. As a target, it is in leather',
      `${power.combatValue}`,
    ],
    ['Each point of attack modifier, less the target’s defence modifiers', signed(power.modifier)],
  ]);
  const columns = [
    { head: 'Attack power', grows: true, size: SMALL },
    { head: 'AP', align: 'right', face: 'bold' } as const,
  ];
  return together([grid({ columns, rows, padding: 0.8 })]);
}

/** `parties` are those that fight, or `null` where any might. `loners` are units with no members. */
export function oneRollProcedure(
  table: OneRollTable,
  parties: readonly Party[] | null,
  loners: boolean,
): Block[] {
  const { tax, protection, shares } = table;
  const guards = parties?.some((party) => protectionOf(party) !== 'nobody') ?? true;
  const flyers = parties?.some(({ members }) => members.some(({ flying }) => flying)) ?? true;
  return present([
    steps([
      [
        { bold: 'Add up ' },
        'the attack power (AP) of those who attack, and round down. Nobody adds less than 0. At range, only ranged attacks and spells count.',
      ],
      [{ bold: 'Roll ' }, `one d${shares.length} and read the damage on that AP’s row.`],
      [
        { bold: 'Place ' },
        sentences(
          'it on the declared targets in order, then down the roster.',
          `After each kill, the rest rolls on${tax > 0 ? `, less ${tax}` : ''}.`,
        ),
      ],
    ]),
    powerGrid(table, parties, loners),
    guards &&
      entry(
        'Protection',
        `A protected member at full health is left on 1 HP, unless more than ${protection.times} times its HP reaches it. The rest rolls on whole. ${capitalised(listed(protection.heavyArmour) || 'nothing')} ${protection.heavyArmour.length > 1 ? 'count' : 'counts'} as heavy armour.`,
      ),
    flyers &&
      entry(
        'Flying',
        'Only ranged attacks and spells reach flyers. If just some enemies fly, everyone adds AP, but the flyers take no more of the damage than those attacks’ share of it, rounded down.',
      ),
    example(table),
  ]);
}
