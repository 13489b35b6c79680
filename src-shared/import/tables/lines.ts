import { diceNamedIn } from '../../dice/expression';
import { LIMITS } from '../../util/limits';
import { folded } from '../../util/words';
import { cellAt, filledCells, type SheetRow } from '../sheets/sheet';
import { type TableSetting } from './cells';
import { isKey, isKeyHeading, isResultHeading } from './headings';

const LABELS = ['name', 'id', 'dice', 'cumulative', 'lone numbers', 'notes'] as const;
const LOOK_AHEAD = 4;

/** Reads a line such as `Dice: 2d6`, whether its value shares the label's cell or has the next. */
export function labelled(row: SheetRow): { label: TableSetting | 'notes'; value: string } | null {
  const [first = '', ...rest] = filledCells(row);
  const [, word = '', colon, tail = ''] = /^([a-z ]+?) ?(?:(:)\s*([^]*))?$/i.exec(first) ?? [];
  const label = LABELS.find((known) => known === word.toLowerCase().replace(/^note$/, 'notes'));
  const value = [tail, ...rest].filter((part) => part !== '').join(', ');
  if (!label || row.heading) return null;
  // With no colon, `Dice` and `Name` are likelier to head a column.
  const plainly = label === 'cumulative' || (label === 'dice' && diceNamedIn(value) === value);
  return colon || (plainly && rest.length === 1) ? { label, value } : null;
}

export function isLegendHeader(row: SheetRow): boolean {
  const [first = '', ...rest] = filledCells(row).map(folded);
  const part = /^(?:attacker|defender|shot|meaning|effects?)$/;
  return (
    /^(?:code|legend)$/.test(first) && rest.length > 0 && rest.every((cell) => part.test(cell))
  );
}

/** The key column, if this row names it with a familiar heading and has keys beneath. */
export function namedKeyColumn(rows: readonly SheetRow[], at: number): number | null {
  const row = rows[at];
  if (!row || row.heading || labelled(row)) return null;
  const below = rows.slice(at + 1, at + 1 + LOOK_AHEAD);
  const column = row.cells.findIndex(
    (cell, column) => isKeyHeading(cell) && below.some((next) => isKey(cellAt(next, column))),
  );
  // In a row of results, D2 is a code and not a die.
  if (column < 0 || row.cells.slice(0, column).some(isKey)) return null;
  if (isKeyHeading(cellAt(below[0], column))) return null;
  // Alone on its line, `Morale roll` is a title if a full header follows.
  const next = below[0];
  const isTitle =
    filledCells(row).length === 1 && next !== undefined && cellAt(next, column) !== '';
  return isTitle && !/\d/.test(cellAt(next, column)) ? null : column;
}

/** Whether a table starts at this row, judged by the shape of the rows and not by known words. */
export function unnamedStart(
  rows: readonly SheetRow[],
  at: number,
): { keyColumn: number; hasHeader: boolean } | null {
  const row = rows[at];
  if (!row || row.heading || namedKeyColumn(rows, at + 1) !== null) return null;
  const [next, afterNext] = [rows[at + 1], rows[at + 2]];
  const lead = row.cells.findIndex((cell) => cell !== '');
  const wide = (line?: SheetRow): boolean => line !== undefined && filledCells(line).length > 1;
  let keyColumn = wide(next) ? (next?.cells.findIndex(isKey) ?? -1) : -1;
  if (keyColumn < 0 && wide(afterNext)) {
    // The first row's number may be mistyped, which must be reported and not taken for a header.
    const column = afterNext?.cells.findIndex(isKey) ?? -1;
    if (/\d/.test(cellAt(next, column)) || row.cells.some(isResultHeading)) keyColumn = column;
  }
  if (keyColumn < 0) {
    return wide(row) && isKey(cellAt(row, lead)) ? { keyColumn: lead, hasHeader: false } : null;
  }
  if (!wide(row) && (lead <= keyColumn || row.cells.length !== next?.cells.length)) return null;
  if (/^#./.test(cellAt(row, 0))) return null;
  return { keyColumn, hasHeader: !/\d/.test(cellAt(row, keyColumn).normalize('NFKC')) };
}

export function isTitle(row: SheetRow): boolean {
  const [text = '', other] = filledCells(row);
  if (row.heading) return true;
  const isComment = /^(?:#.*:|\/\/|\*|†)/.test(text);
  return (
    other === undefined &&
    text.length <= 80 &&
    !isComment &&
    !/[.\n=]$|=/.test(text) &&
    !labelled(row)
  );
}

/** Prose, a footnote or a legend's line, as against a row whose number is mistyped. */
export function isProse(row: SheetRow, keyColumn: number): boolean {
  const key = cellAt(row, keyColumn);
  const [first = '', other] = filledCells(row);
  if (
    row.heading ||
    /^(?:[*†‡](?!\**\d\S*$)|#\s|\/\/|\d[.)] \S|(?:notes?|source|key|legend)\b)/i.test(first)
  ) {
    return true;
  }
  if (other === undefined) {
    const likeRow = /^[^\p{L}]*\d(?!.*=)/u.test(key) && key.split(' ').length <= 6;
    return row.cells.length - 1 <= keyColumn && !likeRow;
  }
  return /^[^\d]/.test(first) && first === key && (key.split(' ').length > 2 || key.includes('='));
}

/** The rows with only the cells from `start` up to `end`, which keep their columns. */
function band(rows: readonly SheetRow[], start: number, end: number): SheetRow[] {
  let skipped = false;
  return rows.flatMap((row) => {
    const cells = row.cells.slice(0, end).fill('', 0, start);
    cells.length = cells.findLastIndex((cell) => cell !== '') + 1;
    const afterGap = row.afterGap || skipped;
    skipped = cells.length === 0;
    return skipped ? [] : [{ ...row, cells, afterGap }];
  });
}

/** Separates tables that stand side by side, each under its own key heading. */
export function sideBySide(rows: readonly SheetRow[]): SheetRow[][] {
  const starts = new Set([0]);
  rows.forEach((row, at) => {
    const keys = row.cells.flatMap((cell, column) =>
      isKey(cellAt(rows[at + 1], column)) && isKeyHeading(cell) ? [column] : [],
    );
    keys.slice(1).forEach((column, index) => {
      const previous = keys[index] ?? 0;
      const parted = cellAt(row, column - 1) === '' || row.cells[column] === row.cells[previous];
      if (parted && column > previous + 1) starts.add(column);
    });
  });
  const sorted = [...starts].sort((a, b) => a - b);
  if (sorted.length === 1 || sorted.length > LIMITS.tableColumns) return [[...rows]];
  return sorted.map((start, at) => band(rows, start, sorted[at + 1] ?? Infinity));
}

/**
 * For a table whose rolls run across the top and whose rows have names: the same cells with rows
 * for columns, and the lines around them. `null` for any other table.
 */
export function turnedTable(
  rows: readonly SheetRow[],
): { rows: SheetRow[]; around: SheetRow[] } | null {
  const top = rows.findIndex((row) => filledCells(row).length > 2);
  const header = rows[top];
  if (!header || !filledCells(header).slice(1).every(isKey)) return null;
  const lead = header.cells.findIndex((cell) => cell !== '');
  if (!isKeyHeading(cellAt(header, lead))) return null;
  const body = rows.slice(top).filter((row) => filledCells(row).length > 1);
  if (body.length < 2 || body.length > LIMITS.tableColumns + 1) return null;
  if (body.some((row) => isKey(cellAt(row, lead)))) return null;
  const turned = header.cells.slice(lead).map((_, offset) => {
    const cells = new Array<string>(body.at(-1)?.number ?? 0).fill('');
    for (const row of body) cells[row.number - 1] = cellAt(row, lead + offset);
    return { number: lead + offset + 1, cells, afterGap: false };
  });
  return {
    rows: turned.filter((row) => filledCells(row).length > 0),
    around: rows.filter((row) => !body.includes(row)),
  };
}
