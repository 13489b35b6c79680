import { legendOf, readCell, type Legend } from '../combat/cells';
import { groupsTableSchema } from '../combat/groups/table';
import { lookupTableSchema } from '../combat/lookup/table';
import type { Table } from '../combat/mechanics';
import { damageRow, oneRollTableSchema } from '../combat/oneRoll/table';
import { diceNamedIn } from '../dice/expression';
import { makeSpan, parseSpan } from '../dice/span';
import type { EffectNames } from '../rules/schema/effect';
import { LIMITS } from '../util/limits';
import { assertDefined } from '../util/result';
import { plainForm } from '../util/words';
import { blank } from './blanks';
import type { TableDraftOf } from './rulesetDraft';
import type { DraftSheet } from './sheet';
import { effectsText, typedEffects, typedNumber } from './typed';

// Each mechanic's table as an author edits it: the blank that a new one starts from, and its cells.

export const BLANK_GROUPS: Table = blank(groupsTableSchema, {
  id: 'new-table',
  name: 'New table',
  mechanic: 'groups',
  rows: [
    { target: 12, effects: [{ kind: 'loss', sp: 1 }] },
    { target: 6, effects: [{ kind: 'retire' }] },
  ],
});

export const BLANK_LOOKUP: Table = blank(lookupTableSchema, {
  id: 'new-table',
  name: 'New table',
  mechanic: 'lookup',
  dice: '1d6',
  columns: ['Result'],
  rows: [
    { from: 1, to: 3, cells: ['No effect'] },
    { from: 4, to: 5, cells: ['Retire'] },
    { from: 6, to: 6, cells: ['1 SP'] },
  ],
});

function itemAt<T>(list: readonly T[], index: number): T {
  return assertDefined(list[index], 'a cell within the sheet');
}

export const GROUPS_SHEET: DraftSheet<TableDraftOf<'groups'>> = {
  headings: () => ['Target', 'Result'],
  height: ({ rows }) => rows.length,
  read({ rows }, { row, column }, names) {
    const { target = '', effects = '' } = rows[row] ?? {};
    return column === 0 ? String(target) : effectsText(effects, names);
  },
  write({ rows }, { row, column }, text, names) {
    // A target is met or beaten, so authors often write it as `12+`.
    if (column === 0) itemAt(rows, row).target = typedNumber(text.replace(/(?<=\d)\+$/, ''));
    else itemAt(rows, row).effects = typedEffects(text, names);
  },
  pathOf: ({ row, column }) => ['rows', row, column === 0 ? 'target' : 'effects'],
  takesEffects: ({ column }) => column === 1,
  rows: {
    first: 0,
    most: LIMITS.groupsRows,
    insert: ({ rows }, at) => rows.splice(at, 0, { target: '', effects: [] }),
    remove: ({ rows }, at) => rows.splice(at, 1),
  },
};

type Lookup = TableDraftOf<'lookup'>;

/** A roll that does not read yet is kept as text in `from`. */
function rollText({ from, to }: Lookup['rows'][number]): string {
  if (typeof from === 'string') return from;
  return typeof to === 'string' ? to : makeSpan({ from, to });
}

/** The dice in the heading over a table's rolls, such as `2d6` or `Roll (d10)`; empty if none. */
function diceInHeading(text: string): string {
  return /^[\d\s+-]*$/.test(text) ? '' : diceNamedIn(text);
}

export const LOOKUP_SHEET: DraftSheet<Lookup> = {
  headings: ({ columns }) => ['Roll', ...columns],
  height: ({ rows }) => rows.length + 1,
  isCorner: (text) => diceInHeading(text) !== '' || /^(?:die |dice )?roll$|^dic?e$/i.test(text),
  read({ rows, columns, dice }, { row, column }) {
    const line = rows[row - 1];
    if (!line) return columns[column - 1] ?? (dice || 'Roll');
    return column === 0 ? rollText(line) : (line.cells[column - 1] ?? '');
  },
  write(table, { row, column }, text) {
    const { rows, columns } = table;
    const line = rows[row - 1];
    if (column > 0) {
      const cells = line?.cells ?? columns;
      while (cells.length < column) cells.push('');
      cells[column - 1] = text;
    } else if (line) Object.assign(line, parseSpan(text) ?? { from: text, to: null });
    else table.dice = diceInHeading(text) || table.dice;
  },
  pathOf({ row, column }) {
    if (row === 0) return column === 0 ? ['dice'] : ['columns', column - 1];
    return column === 0 ? ['rows', row - 1, 'from'] : ['rows', row - 1, 'cells', column - 1];
  },
  takesEffects: ({ row, column }) => row > 0 && column > 0,
  rows: {
    first: 1,
    most: LIMITS.tableRows,
    insert({ rows, columns }, at) {
      rows.splice(at - 1, 0, { from: '', to: null, cells: columns.map(() => '') });
    },
    remove: ({ rows }, at) => rows.splice(at - 1, 1),
  },
  columns: {
    first: 1,
    most: LIMITS.tableColumns,
    insert({ rows, columns }, at) {
      for (const cells of [columns, ...rows.map((row) => row.cells)]) cells.splice(at - 1, 0, '');
    },
    remove({ rows, columns }, at) {
      for (const cells of [columns, ...rows.map((row) => row.cells)]) cells.splice(at - 1, 1);
    },
  },
};

const sideIn = (column: number): 'attacker' | 'defender' =>
  column === 1 ? 'attacker' : 'defender';

export const LEGEND_SHEET: DraftSheet<Lookup> = {
  headings: () => ['Code', 'Attacker suffers', 'Defender suffers'],
  height: ({ legend }) => legend.length,
  read({ legend }, { row, column }, names) {
    const entry = legend[row];
    if (!entry) return '';
    return column === 0 ? entry.code : effectsText(entry[sideIn(column)], names);
  },
  write({ legend }, { row, column }, text, names) {
    if (column === 0) itemAt(legend, row).code = text;
    else itemAt(legend, row)[sideIn(column)] = typedEffects(text, names);
  },
  pathOf: ({ row, column }) => ['legend', row, column === 0 ? 'code' : sideIn(column)],
  takesEffects: ({ column }) => column > 0,
  rows: {
    first: 0,
    most: LIMITS.tableRows,
    insert: ({ legend }, at) => legend.splice(at, 0, { code: '', attacker: [], defender: [] }),
    remove: ({ legend }, at) => legend.splice(at, 1),
  },
};

/** Anything longer is a sentence for the players. */
const LONGEST_CODE = 16;

/** What a legend would need to explain a cell. In a pair such as `D/2R`, numbers are SP lost. */
function codesIn(cell: string, legend: Legend, names: EffectNames): string[] {
  if (readCell(legend, cell, names)) return [];
  const halves = cell.split('/');
  if (halves.length !== 2) return [cell];
  return halves
    .filter((half) => !readCell(legend, half, names))
    .flatMap((half) => half.split(/[\d+,]+/).map(plainForm))
    .filter((code) => !readCell(legend, code, names));
}

/** The codes that a table uses and its legend lacks, in the order of their first use. */
export function missingCodes(table: Lookup, names: EffectNames): string[] {
  const legend = legendOf(table);
  const cells = new Set(table.rows.flatMap((row) => row.cells).map(plainForm));
  const codes = new Set([...cells].flatMap((cell) => codesIn(cell, legend, names)));
  return [...codes].filter(({ length }) => length <= LONGEST_CODE);
}

type OneRoll = TableDraftOf<'oneRoll'>;

/** A row for the next AP that lacks one. It is filled in from the shares, so it changes no result. */
function rowAfter(table: OneRoll, at: number): OneRoll['rows'][number] {
  const above = table.rows[at]?.power;
  let power = typeof above === 'number' ? above + 1 : 1;
  while (table.rows.some((row) => row.power === power)) power++;
  const valid = oneRollTableSchema.safeParse({ ...table, rows: [] }).data;
  return { power, damage: valid ? damageRow(valid, power) : table.shares.map(() => '') };
}

/** The rows that are read as they stand: an AP, then the damage for each face. */
export const PRINTED_SHEET: DraftSheet<OneRoll> = {
  headings: ({ shares }) => ['AP', ...shares.map((_, at) => `Roll ${at + 1}`)],
  height: ({ rows }) => rows.length,
  read({ rows }, { row, column }) {
    const line = rows[row];
    return String((column === 0 ? line?.power : line?.damage[column - 1]) ?? '');
  },
  write({ rows, shares }, { row, column }, text) {
    const line = itemAt(rows, row);
    // A row from a file may be too long or too short, and only a cell can be typed in.
    if (line.damage.length !== shares.length) {
      line.damage = shares.map((_, at) => line.damage[at] ?? '');
    }
    if (column === 0) line.power = typedNumber(text);
    else line.damage[column - 1] = typedNumber(text);
  },
  pathOf: ({ row, column }) =>
    column === 0 ? ['rows', row, 'power'] : ['rows', row, 'damage', column - 1],
  takesEffects: () => false,
  rows: {
    first: 0,
    most: LIMITS.tableRows,
    insert: (table, at) => table.rows.splice(at, 0, rowAfter(table, at - 1)),
    remove: ({ rows }, at) => rows.splice(at, 1),
  },
};

/** Gives the die one more face, which starts as a copy of the highest, in every printed row too. */
export function addFace({ shares, rows }: OneRoll): void {
  shares.push({ percent: 0, round: 'nearest', ...shares.at(-1) });
  for (const { damage } of rows) damage.push(damage.at(-1) ?? '');
}

export function removeFace({ shares, rows }: OneRoll): void {
  shares.pop();
  for (const { damage } of rows) damage.splice(shares.length);
}
