import { makeSpan } from '../../dice/span';
import type { EffectNames, Harm } from '../../rules/schema/effect';
import {
  capitalised,
  figure,
  listedNames,
  present,
  sentences,
  signed,
  type Words,
} from '../../util/words';
import { harmsIn, readTableCell } from '../cells';
import { anyEffect } from '../forecasts';
import { plainStrike, type Fights, type Rulebook } from '../mechanic';
import type { Passage } from '../views';
import { columnFor, columnScale, type ColumnScale } from './columns';
import { lookupKey } from './key';
import { textsOf, totalsOf, type LookupTable } from './table';
import { readTotal } from './working';

const MODIFIERS = [-2, -1, 0, 1, 2];

const CUMULATIVE: Words = [
  { bold: 'Cumulative: ' },
  'a row also gives the result of every row with lower totals.',
];

const COLUMN_RULES: Record<ColumnScale['by'], string> = {
  ratio: 'divide the attacker’s value by the target’s Morale, and round down to a column',
  difference: 'take the target’s Morale from the attacker’s value',
  hand: 'use the first, unless an umpire picks another',
};

function columnRule(tables: readonly LookupTable[], { changesValues }: Fights): string {
  const columned = tables.filter(({ columns }) => columns.length > 1);
  const scales = [...new Set(columned.map((table) => columnScale(table).by))];
  const rules = scales.map((by) => {
    const own = columned.filter((table) => columnScale(table).by === by);
    const percent = own.some(({ columns }) => columns.some((label) => label.includes('%')));
    const rule = COLUMN_RULES[by] + (percent ? ' (equal values are 100%)' : '');
    return `${capitalised(scales.length > 1 ? `on ${listedNames(own)}, ${rule}` : rule)}.`;
  });
  const isWorkedOut = scales.some((by) => by !== 'hand');
  return sentences(
    ...rules,
    isWorkedOut &&
      (changesValues
        ? 'Count multipliers, and modifiers of the values themselves, but not what Attack and Defence modifiers add.'
        : 'Leave modifiers out.'),
    isWorkedOut && 'Beyond either end, use the end column.',
  );
}

function lookupSteps(tables: readonly LookupTable[], fights: Fights): Words[] {
  const column = columnRule(tables, fights);
  return present([
    column && [{ bold: 'Find the column. ' }, column],
    [
      { bold: 'Roll ' },
      'the table’s dice. Add the attack modifiers and subtract the defence modifiers.',
    ],
    [
      { bold: 'Read ' },
      'the row. A total beyond either end reads the end row. Unless it or its key says otherwise, a result falls on the defender.',
    ],
  ]);
}

/** The values that the example fights with. */
const EXAMPLE = { value: 8, morale: 5 };

function lookupExample(table: LookupTable): Passage[] {
  const totals = totalsOf(table);
  const roll = totals.ok ? totals.value[Math.floor(totals.value.length / 2)]?.value : undefined;
  if (roll === undefined) return [];
  const { value, morale } = EXAMPLE;
  const { column, row, text } = readTotal(table, roll + 1, columnFor(table, value, morale));
  const against = columnScale(table).by === 'hand' ? '' : ` for ${value} against Morale ${morale}`;
  if (row === null || text.length > 200) return [];
  const lines = [
    {
      lead: 'Roll',
      words: `${table.dice} shows ${figure(roll)}; with +1 that is ${figure(roll + 1)}`,
    },
    {
      lead: 'Read',
      words: `Row ${row}${table.columns.length > 1 ? `, column ${column}${against}` : ''}`,
    },
    { lead: 'Result', words: [{ bold: text || 'No effect' }] },
  ];
  return [{ kind: 'example', title: `Example, on the ${table.name} table`, lines }];
}

function lookupHarms(table: LookupTable, names: EffectNames): Harm[] {
  return textsOf(table)
    .flatMap((text) => readTableCell(table.legend, text, names) ?? [])
    .flatMap(({ attacker, defender }) => harmsIn([...attacker, ...defender]));
}

export const lookupRulebook: Rulebook<LookupTable> = {
  view(table, names) {
    const { dice, columns, rows } = table;
    const isWordy = columns.length === 1 || textsOf(table).some(({ length }) => length > 14);
    const holds = isWordy ? 'words' : 'codes';
    return {
      columns: [
        { head: dice, holds: 'labels' },
        ...columns.map((head) => ({ head, holds }) as const),
      ],
      rows: rows.map((row) => [makeSpan(row), ...row.cells]),
      atLeast: false,
      dense: false,
      onlyWords: !lookupHarms(table, names).some(anyEffect),
    };
  },
  key: (table, names) => [...(table.cumulative ? [CUMULATIVE] : []), ...lookupKey(table, names)],
  harms: lookupHarms,
  variant: () => null,
  procedure: (tables, _rules, fights) => [
    { kind: 'steps', steps: lookupSteps(tables, fights) },
    ...lookupExample(tables[0]),
  ],
  odds: (table) => ({
    caption: 'by net modifier',
    heads: [columnScale(table).by === 'ratio' ? 'Odds' : 'Column', ...MODIFIERS.map(signed)],
    rows: table.columns.map((label, column) => ({
      label,
      strikes: MODIFIERS.map((modifier) => ({ ...plainStrike(1, 1, modifier), column })),
    })),
  }),
};
