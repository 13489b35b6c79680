import type { Facing } from '../../grid/facing';
import type { Grid } from '../../grid/grid';
import type { GridSize, Point, Square } from '../../grid/square';
import type { Box, Placing } from '../shapes';

/** A corner on the edge of a patch, and the way from there into the patch. */
export interface Corner extends Point {
  inward: Point;
  /** For `noise`, and the same for each patch that has this corner. */
  seed: Point;
}

/** Where a road or river crosses a square's side, and the handle that steers it inwards. */
export interface Gate extends Point {
  handle: Point;
}

/** How squares of one shape join up in a drawing. All other art asks only the `Grid`. */
export interface Tiling {
  /** Squares fill their board's rectangle. Hexes leave notches along its edges. */
  isFlush: boolean;
  /** The box about a square's centre in which bases stand, clear of those in the next square. */
  room: Box;
  /** Where buildings stand about a square's centre, clear of the streets through its sides. */
  plots: readonly (Placing & { salt: number })[];
  /** The outlines of a square's flagstones, about its centre. */
  flagstones(seed: Point): string[];
  /**
   * Path data for the lines between the squares in a `window`, which is measured in squares, drawn
   * `cell` to a square from the window's corner. An `open` ruling lacks the lines along the
   * window's right and bottom edges.
   */
  ruling(board: GridSize, window: Box, cell: number, ends: 'open' | 'closed'): string;
  /** Path data for one side of a square `cell` wide, `inset` within it, about its centre. */
  border(side: Facing, cell: number, inset: number): string;
  /**
   * The edge of each patch of the squares that `has` picks, and of each hole in one. A patch that
   * meets the board's edge carries on for `overrun` squares beyond it.
   */
  patchEdges(board: GridSize, has: (square: Square) => boolean, overrun: number): Corner[][];
  /** The squares on both sides of a gate must agree on it, so that their curves meet smoothly. */
  gateOf(centre: Point, side: Facing, wander: number): Gate;
  /** Path data that fills in each corner with water on all sides, so that a lake has no island. */
  lakes(grid: Grid, water: readonly Square[]): string;
}
