import {
  ARMOURS,
  hasAverageArmour,
  partySchema,
  protectionOf,
  type Party,
} from '../../rules/schema/party';
import { capitalised, listed, present, sentences, signed } from '../../util/words';
import type { Fights, Rulebook } from '../mechanic';
import { handful, type Passage, type TableView } from '../views';
import { sumAttackPower } from './power';
import { placeDamage } from './round';
import { damageRow, type OneRollTable } from './table';
import { describePlacing } from './working';

/** Every AP up to this has its row; beyond it, players work from the shares. */
const TABULATED = 60;

/** In two halves side by side, where the die is small enough. */
function damageView(table: OneRollTable): TableView {
  const upTo = (length: number): number[] => Array.from({ length }, (_, at) => at + 1);
  const printed = table.rows.map(({ power }) => power).filter((power) => power > TABULATED);
  const powers = [...upTo(TABULATED), ...printed.sort((a, b) => a - b)];
  const halves = upTo(table.shares.length <= 6 ? 2 : 1);
  const length = Math.ceil(powers.length / halves.length);
  const columns: TableView['columns'] = [
    { head: 'AP', holds: 'labels' },
    ...upTo(table.shares.length).map((face) => ({ head: `${face}`, holds: 'figures' }) as const),
  ];
  const cells = (power: number | undefined): string[] =>
    power === undefined ? columns.map(() => '') : [power, ...damageRow(table, power)].map(String);
  return {
    columns: halves.flatMap(() => columns),
    rows: powers
      .slice(0, length)
      .map((_, row) => halves.flatMap((_, half) => cells(powers[half * length + row]))),
    atLeast: false,
    dense: true,
    onlyWords: false,
  };
}

function sharesNote({ shares }: OneRollTable): string {
  const rounding = { down: 'rounded down', up: 'rounded up', nearest: 'to the nearest' };
  const each = shares.map(
    ({ percent, round }, at) => `${percent}%\u00a0${rounding[round]} on\u00a0a\u00a0${at + 1}`,
  );
  return `For any other AP, deal ${listed(each)}.`;
}

function example(table: OneRollTable): Passage {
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
  const lines = [
    {
      lead: 'AP',
      words: [
        'Three at +2 with 1d6, against two foes of 4 HP in leather: ',
        { bold: `${power} AP` },
      ],
      small: true,
    },
    {
      lead: 'Roll',
      handful: handful('Roll', [faces], faces),
      words: [`on row ${power} is `, { bold: `${damage} damage` }],
    },
    { lead: 'Result', words: placed || 'No damage', small: true },
  ];
  return { kind: 'example', title: `Example, on the ${table.name} table`, lines };
}

/** `parties` are those that fight, or `null` where any might. `loners` are units with no members. */
function powerAmounts(
  { power }: OneRollTable,
  parties: readonly Party[] | null,
  loners: boolean,
): Passage {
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
  return { kind: 'amounts', heads: ['Attack power', 'AP'], rows };
}

function oneRollProcedure(table: OneRollTable, { units, changesValues }: Fights): Passage[] {
  const parties = units && units.flatMap(({ party }) => party ?? []);
  const loners = units?.some(({ party }) => !party) ?? true;
  const { tax, protection, shares } = table;
  const guards = parties?.some((party) => protectionOf(party) !== 'nobody') ?? true;
  const flyers = parties?.some(({ members }) => members.some(({ flying }) => flying)) ?? true;
  return present<Passage>([
    {
      kind: 'steps',
      steps: [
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
      ],
    },
    powerAmounts(table, parties, loners),
    changesValues && {
      kind: 'note',
      text: 'Multipliers, and modifiers of a value such as Melee, count only for a unit with no members.',
    },
    guards && {
      kind: 'rule',
      lead: 'Protection',
      text: `A protected member at full health is left on 1 HP, unless more than ${protection.times} times its HP reaches it. The rest rolls on whole. ${capitalised(listed(protection.heavyArmour) || 'nothing')} ${protection.heavyArmour.length > 1 ? 'count' : 'counts'} as heavy armour.`,
    },
    flyers && {
      kind: 'rule',
      lead: 'Flying',
      text: 'Only ranged attacks and spells reach flyers. If just some enemies fly, everyone adds AP, but the flyers take no more of the damage than those attacks’ share of it, rounded down.',
    },
    example(table),
  ]);
}

export const oneRollRulebook: Rulebook<OneRollTable> = {
  view: damageView,
  key: (table) => [sharesNote(table)],
  harms: () => [],
  variant: ({ power, tax, protection, shares }) => [power, tax, protection, shares.length],
  procedure: ([table], _rules, fights) => oneRollProcedure(table, fights),
  // Its table already shows every result, each as likely as the next.
  odds: () => null,
};
