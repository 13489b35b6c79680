import { LIMITS } from '../util/limits';
import { assertDefined } from '../util/result';

/** A square's name: its column's letters and its row's number, `A1` at the top left. */
export type Square = string;

/** Counted from 0 at the top left. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface GridSize {
  columns: number;
  rows: number;
}

export function columnName(x: number): string {
  const letter = String.fromCharCode(65 + (x % 26));
  return x < 26 ? letter : columnName(Math.floor(x / 26) - 1) + letter;
}

// Every name is made once, so that the rules neither build nor parse strings.
const SPAN = LIMITS.largestBoard;
const NAMES: Square[] = [];
const POINTS = new Map<Square, Point>();
for (let y = 0; y < SPAN; y++) {
  for (let x = 0; x < SPAN; x++) {
    const name = `${columnName(x)}${y + 1}`;
    NAMES.push(name);
    POINTS.set(name, { x, y });
  }
}

/** Reads a name as people type it: `c4` is `C4`. */
export function parseSquare(text: string): Square | null {
  const name = text.trim().toUpperCase();
  return POINTS.has(name) ? name : null;
}

export function pointOf(square: Square): Point {
  return POINTS.get(square) ?? assertDefined<Point>(null, `a square, not ${square}`);
}

/** `null` off the board. */
export function squareAt(size: GridSize, x: number, y: number): Square | null {
  if (x < 0 || y < 0 || x >= size.columns || y >= size.rows) return null;
  return NAMES[y * SPAN + x] ?? null;
}

export function isOnBoard(size: GridSize, square: Square): boolean {
  const point = POINTS.get(square);
  return point !== undefined && point.x < size.columns && point.y < size.rows;
}

/** Row by row from the top left. */
export function allSquares(size: GridSize): Square[] {
  return Array.from({ length: size.rows }, (_, y) =>
    NAMES.slice(y * SPAN, y * SPAN + size.columns),
  ).flat();
}

/** In orthogonal steps. */
export function distance(from: Square, to: Square): number {
  const a = pointOf(from);
  const b = pointOf(to);
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}
