import { LIMITS } from '../util/limits';
import { assertDefined } from '../util/result';

/** A square's name: its column's letters and its row's number, `A1` at the top left. */
export type Square = string;

/** What a square's name says, counted from 0: `C4` is column 2, row 3. Only for use in `grid`. */
export interface Address {
  readonly column: number;
  readonly row: number;
}

/** A square's width, or a hex's across its flats, in the units of every drawing. */
export const SQUARE = 100;

/** In a drawing, from its top left. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export const GRIDS = ['squares', 'diagonals', 'hexColumns', 'hexRows'] as const;
export type GridName = (typeof GRIDS)[number];

/** As much of a board as gives its geometry. */
export interface GridSize {
  columns: number;
  rows: number;
  /** Squares, if it is left out. */
  grid?: GridName | undefined;
  /** With `diagonals`, every second diagonal step counts 2. */
  alternating?: boolean | undefined;
}

export function columnName(column: number): string {
  const letter = String.fromCharCode(65 + (column % 26));
  return column < 26 ? letter : columnName(Math.floor(column / 26) - 1) + letter;
}

// Every name is made once, so that the rules neither build nor parse strings.
const SPAN = LIMITS.largestBoard;
const ADDRESSES = Object.create(null) as Record<string, Address | undefined>;
for (let row = 0; row < SPAN; row++) {
  for (let column = 0; column < SPAN; column++) {
    ADDRESSES[`${columnName(column)}${row + 1}`] = { column, row };
  }
}
/** The engine keeps one copy of each key of an object, so these compare without reading a letter. */
const NAMES: Square[] = Object.keys(ADDRESSES);

/** Reads a name as people type it: `c4` is `C4`. */
export function parseSquare(text: string): Square | null {
  const name = text.trim().toUpperCase();
  return name in ADDRESSES ? name : null;
}

export function addressOf(square: Square): Address {
  return ADDRESSES[square] ?? assertDefined<Address>(null, `a square, not ${square}`);
}

/** `null` off the board. */
export function squareAt(size: GridSize, column: number, row: number): Square | null {
  if (column < 0 || row < 0 || column >= size.columns || row >= size.rows) return null;
  return NAMES[row * SPAN + column] ?? null;
}
