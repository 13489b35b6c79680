import { LIMITS } from '../../util/limits';
import { type SheetRow, filledCells } from '../sheets/sheet';
import { cellAt } from './cells';
import { isKey, isKeyHeading } from './headings';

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
