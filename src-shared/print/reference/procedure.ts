import { columnScale } from '../../combat/lookup/columns';
import { totalsOf } from '../../combat/lookup/odds';
import { readTotal } from '../../combat/lookup/read';
import type { CombatRules } from '../../combat/mechanic';
import { poolLimit } from '../../limits';
import type { Party } from '../../model/party';
import type { LookupTable, Table } from '../../model/table';
import { listed } from '../../text/words';
import { type Block, caption, section, steps, textBox } from '../layout/blocks';
import { figure, present } from '../words';
import { groupsExample, worked } from './example';
import { oneRollProcedure } from './oneRoll';

/** What the procedure has to cover. A table on its own has no attacks to name. */
export interface Fights {
  tables: readonly Table[];
  /** The attacker's values that are in use, such as Melee. */
  values: readonly string[];
  melee: boolean;
  /** `null` where any party might fight. */
  parties: readonly Party[] | null;
  /** Some unit has no members. */
  loners: boolean;
}

function groupsSteps({ die }: CombatRules, { values, melee }: Fights): Block {
  const value = values.length > 0 ? listed(values, 'or') : 'attack';
  return steps(
    present([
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
      melee && [
        { bold: 'In melee ' },
        'the defender strikes back. Roll both ways before applying either result.',
      ],
    ]),
  );
}

const COLUMN_RULES = {
  ratio: 'Divide the attacker’s value by the target’s Morale, rounding in the target’s favour.',
  difference: 'Take the target’s Morale from the attacker’s value.',
  hand: 'The players agree which applies.',
};

function lookupSteps(tables: LookupTable[], { melee }: Fights): Block {
  const scales = new Set(
    tables.filter(({ columns }) => columns.length > 1).map((table) => columnScale(table).by),
  );
  const column = [...scales].map((by) => COLUMN_RULES[by]).join(' Or, as the table is headed: ');
  return steps(
    present([
      column && [{ bold: 'Find the column. ' }, column],
      [
        { bold: 'Roll ' },
        'the table’s dice. Add the attack modifiers and subtract the defence modifiers.',
      ],
      [
        { bold: 'Read ' },
        `the row. A total beyond either end reads the end row.${melee ? ' One roll settles a melee for both sides.' : ''}`,
      ],
    ]),
  );
}

function lookupExample(table: LookupTable): Block[] {
  const totals = totalsOf(table);
  const roll = totals.ok ? totals.value[Math.floor(totals.value.length / 2)]?.value : undefined;
  if (roll === undefined) return [];
  const { column, row, text } = readTotal(table, roll + 1, Math.floor(table.columns.length / 2));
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
        textBox(type, `Row ${row}${table.columns.length > 1 ? `, column ${column}` : ''}`, width),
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
        lookupSteps(
          fights.tables.filter((table) => table.mechanic === 'lookup'),
          fights,
        ),
        ...lookupExample(first),
      ];
    case 'oneRoll':
      return oneRollProcedure(first, fights.parties, fights.loners);
  }
}

/** One procedure for each mechanic in use. `meleeTable` is the one that melee is fought on, if any. */
export function procedureSection(
  rules: CombatRules,
  fights: Omit<Fights, 'melee'>,
  meleeTable?: Table,
): Block[] {
  const mechanics = [...new Set(fights.tables.map(({ mechanic }) => mechanic))];
  const blocks = mechanics.flatMap((mechanic) => {
    const tables = fights.tables.filter((table) => table.mechanic === mechanic);
    const melee = meleeTable?.mechanic === mechanic;
    const names = caption([{ bold: `On ${listed(tables.map(({ name }) => name))}` }]);
    const procedure = tables
      .slice(0, 1)
      .flatMap((first) => procedureOf(first, rules, { ...fights, tables, melee }));
    return mechanics.length > 1 ? [names, ...procedure] : procedure;
  });
  return section('Combat', blocks);
}
