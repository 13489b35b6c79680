import { diceNamedIn } from '../dice/named';
import { makeSpan, parseSpan } from '../dice/span';
import { LIMITS } from '../util/limits';
import { assertDefined } from '../util/result';
import type { TableDraftOf } from './rulesetDraft';
import type { DraftSheet } from './sheet';
import { effectsText, typedEffects, typedNumber } from './typed';

function itemAt<T>(list: readonly T[], index: number): T {
  return assertDefined(list[index], 'a cell within the sheet');
}

export const GROUPS_SHEET: DraftSheet<TableDraftOf<'groups'>> = {
  headings: () => ['Target', 'Result'],
  height: ({ rows }) => rows.length,
  read({ rows }, { row, column }, markers) {
    const { target = '', effects = '' } = rows[row] ?? {};
    return column === 0 ? String(target) : effectsText(effects, markers);
  },
  write({ rows }, { row, column }, text, markers) {
    // A target is met or beaten, so authors often write it as `12+`.
    if (column === 0) itemAt(rows, row).target = typedNumber(text.replace(/(?<=\d)\+$/, ''));
    else itemAt(rows, row).effects = typedEffects(text, markers);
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
  read({ legend }, { row, column }, markers) {
    const entry = legend[row];
    if (!entry) return '';
    return column === 0 ? entry.code : effectsText(entry[sideIn(column)], markers);
  },
  write({ legend }, { row, column }, text, markers) {
    if (column === 0) itemAt(legend, row).code = text;
    else itemAt(legend, row)[sideIn(column)] = typedEffects(text, markers);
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
