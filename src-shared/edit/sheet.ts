import type { EffectNames } from '../rules/schema/effect';
import type { Path } from '../rules/validate/findings';
import { fail, type Failure } from '../util/result';
import { folded } from '../util/words';

export interface CellAddress {
  row: number;
  column: number;
}

/** The rows or the columns of a sheet. Methods change the value in place. */
export interface Axis<T> {
  /** Those before this one are headings, which stay where they are. */
  first: number;
  most: number;
  insert(value: T, at: number): void;
  remove(value: T, at: number): void;
}

/** How some part of a draft reads and writes as cells of text. */
export interface DraftSheet<T> {
  /** What each column is called. If `rows.first` is 1, they are also the cells of row 0. */
  headings(value: T): string[];
  /** Whether a pasted text could head the first column, though it is not that column's name. */
  isCorner?(text: string): boolean;
  height(value: T): number;
  read(value: T, at: CellAddress, names: EffectNames): string;
  write(value: T, at: CellAddress, text: string, names: EffectNames): void;
  /** Where the cell's problems are reported. */
  pathOf(at: CellAddress): Path;
  takesEffects(at: CellAddress): boolean;
  rows: Axis<T>;
  columns?: Axis<T>;
}

function overLimit(needed: number, most: number, things: string): Failure | null {
  if (needed <= most) return null;
  return fail('limit', `That would make ${needed} ${things}. The limit here is ${most}.`);
}

/** Writes a block of cells, adding the rows and columns that it needs, or refuses it whole. */
export function writeBlock<T>(
  sheet: DraftSheet<T>,
  value: T,
  { row, column }: CellAddress,
  block: readonly (readonly string[])[],
  names: EffectNames,
): Failure | null {
  const { rows, columns } = sheet;
  const [height, width] = [sheet.height(value), sheet.headings(value).length];
  const bottom = row + block.length;
  const right = column + block.reduce((widest, { length }) => Math.max(widest, length), 0);
  const refusal =
    overLimit(bottom - rows.first, rows.most, 'rows') ??
    overLimit(right - (columns?.first ?? 0), columns?.most ?? width, 'columns');
  if (refusal) return refusal;
  for (let at = height; at < bottom; at++) rows.insert(value, at);
  for (let at = width; at < right; at++) columns?.insert(value, at);
  block.forEach((cells, down) => {
    cells.forEach((text, across) => {
      sheet.write(value, { row: row + down, column: column + across }, text, names);
    });
  });
  return null;
}

/** As `writeBlock`, for cells that may have been copied with their headings. */
export function pasteBlock<T>(
  sheet: DraftSheet<T>,
  value: T,
  at: CellAddress,
  block: readonly (readonly string[])[],
  names: EffectNames,
): Failure | null {
  const { first } = sheet.rows;
  const opening = block[0]?.[0] ?? '';
  const isHeading =
    folded(opening) === folded(sheet.headings(value)[at.column] ?? '') ||
    (at.column === 0 && sheet.isCorner?.(opening));
  if (block.length < 2 || opening === '' || !isHeading)
    return writeBlock(sheet, value, at, block, names);
  // At the top of a sheet whose headings are cells, the pasted ones take their place.
  if (first > 0 && at.row <= first)
    return writeBlock(sheet, value, { ...at, row: 0 }, block, names);
  return writeBlock(sheet, value, at, block.slice(1), names);
}
