import { type ColumnScale, columnFor, columnScale } from '../../combat/lookup/columns';
import { totalsOf } from '../../combat/lookup/odds';
import { readTotal } from '../../combat/lookup/read';
import type { CombatRules } from '../../combat/mechanic';
import { mechanicOf } from '../../combat/mechanics';
import type { Party } from '../../rules/schema/party';
import type { LookupTable, Table } from '../../rules/schema/table';
import { poolLimit } from '../../util/limits';
import { capitalised, figure, listed, present, sentences } from '../../util/words';
import { type Block, caption, entry, section, steps, textBox } from '../layout/blocks';
import { groupsExample, worked } from './example';
import { oneRollProcedure } from './oneRoll';

/** What the procedure has to cover. A table on its own has no attacks to name. */
export interface Fights {
  tables: readonly Table[];
  /** The attacker's values that are in use, such as Melee. */
  values: readonly string[];
  /** Every table that some unit fights its melee on, of whatever mechanic. */
  meleeTables: readonly Table[];
  /** `null` where any party might fight. */
  parties: readonly Party[] | null;
  /** Some unit has no members. */
  loners: boolean;
}

function groupsSteps({ die }: CombatRules, { values }: Fights): Block {
  const value = values.length > 0 ? listed(values, 'or') : 'attack';
  return steps([
    [
      { bold: 'Roll. ' },
      `The attacker takes a d${die} for each point of ${value}, and the target one for each point of Morale. Modifiers add or remove dice, up to ${poolLimit(die)}; an attacker keeps at least one.`,
    ],
    [{ bold: 'Cancel. ' }, 'Every defence die removes one attack die of the same face.'],
    [
      { bold: 'Group. ' },
      'Add whole dice together to reach the highest target that you can, then the highest that the rest can reach, and so on.',
    ],
    [{ bold: 'Apply ' }, 'the row of every group.'],
  ]);
}

function namesOf(tables: readonly Table[], conjunction?: string): string {
  return listed(
    tables.map(({ name }) => name),
    conjunction,
  );
}

const COLUMN_RULES: Record<ColumnScale['by'], string> = {
  ratio: 'divide the attacker’s value by the target’s Morale, and round down to a column',
  difference: 'take the target’s Morale from the attacker’s value',
  hand: 'use the first, unless an umpire picks another',
};

function columnRule(tables: LookupTable[]): string {
  const columned = tables.filter(({ columns }) => columns.length > 1);
  const scales = [...new Set(columned.map((table) => columnScale(table).by))];
  const rules = scales.map((by) => {
    const own = columned.filter((table) => columnScale(table).by === by);
    const percent = own.some(({ columns }) => columns.some((label) => label.includes('%')));
    const rule = COLUMN_RULES[by] + (percent ? ' (equal values are 100%)' : '');
    return `${capitalised(scales.length > 1 ? `on ${namesOf(own)}, ${rule}` : rule)}.`;
  });
  const isWorkedOut = scales.some((by) => by !== 'hand');
  return sentences(
    ...rules,
    isWorkedOut && 'Leave modifiers out. Beyond either end, use the end column.',
  );
}

function lookupSteps(tables: LookupTable[]): Block {
  const column = columnRule(tables);
  return steps(
    present([
      column && [{ bold: 'Find the column. ' }, column],
      [
        { bold: 'Roll ' },
        'the table’s dice. Add the attack modifiers and subtract the defence modifiers.',
      ],
      [
        { bold: 'Read ' },
        'the row. A total beyond either end reads the end row. Unless it or its key says otherwise, a result falls on the defender.',
      ],
    ]),
  );
}

/** The attacker's table decides whether the defender strikes back, and the defender uses its own. */
function meleeRule(tables: readonly Table[]): Block[] {
  const settling = tables.filter((table) => mechanicOf(table).settlesBothSides);
  if (tables.length === 0) return [];
  if (settling.length === tables.length) {
    return [
      entry('Melee', 'One roll settles it for both sides: the defender does not strike back.'),
    ];
  }
  const reply = `a defender with any Melee strikes back${tables.length > 1 ? ', on its own table' : ''}. Roll both ways before applying either result.`;
  const mixed = `If the attacker rolls on ${namesOf(settling, 'or')}, that one roll settles it for both sides. Otherwise ${reply} In its own roll, the defender counts as the attacker.`;
  return [entry('Striking back', settling.length > 0 ? mixed : `In melee, ${reply}`)];
}

/** The values that the example fights with. */
const EXAMPLE = { value: 8, morale: 5 };

function lookupExample(table: LookupTable): Block[] {
  const totals = totalsOf(table);
  const roll = totals.ok ? totals.value[Math.floor(totals.value.length / 2)]?.value : undefined;
  if (roll === undefined) return [];
  const { value, morale } = EXAMPLE;
  const { column, row, text } = readTotal(table, roll + 1, columnFor(table, value, morale));
  const against = columnScale(table).by === 'hand' ? '' : ` for ${value} against Morale ${morale}`;
  if (row === null || text.length > 200) return [];
  return [
    worked(`Example, on the ${table.name} table`, (type, width) => [
      [
        'Roll',
        textBox(
          type,
          `${table.dice} shows ${figure(roll)}; with +1 that is ${figure(roll + 1)}`,
          width,
        ),
      ],
      [
        'Read',
        textBox(
          type,
          `Row ${row}${table.columns.length > 1 ? `, column ${column}${against}` : ''}`,
          width,
        ),
      ],
      ['Result', textBox(type, text || 'No effect', width, { face: 'bold' })],
    ]),
  ];
}

function procedureOf(first: Table, rules: CombatRules, fights: Fights): Block[] {
  switch (first.mechanic) {
    case 'groups':
      return [groupsSteps(rules, fights), groupsExample(first, rules)];
    case 'lookup':
      return [
        lookupSteps(fights.tables.filter((table) => table.mechanic === 'lookup')),
        ...lookupExample(first),
      ];
    case 'oneRoll':
      return oneRollProcedure(first, fights.parties, fights.loners);
  }
}

/** Tables that are rolled on in the same way give the same text. */
function wayOf(table: Table): string {
  if (table.mechanic !== 'oneRoll') return table.mechanic;
  return JSON.stringify([table.power, table.tax, table.protection, table.shares.length]);
}

/** One procedure for each way of rolling that is in use. */
export function procedureSection(rules: CombatRules, fights: Fights): Block[] {
  const ways = [...new Set(fights.tables.map(wayOf))];
  const blocks = ways.flatMap((way) => {
    const tables = fights.tables.filter((table) => wayOf(table) === way);
    const names = caption([{ bold: `On ${namesOf(tables)}` }]);
    const procedure = tables
      .slice(0, 1)
      .flatMap((first) => procedureOf(first, rules, { ...fights, tables }));
    return ways.length > 1 ? [names, ...procedure] : procedure;
  });
  return section('Combat', [...blocks, ...meleeRule(fights.meleeTables)]);
}
