import { type Box, type Drawing, SQUARE, boxAround, centreOf } from '#shared/art/shapes';
import type { Point, Square } from '#shared/grid/square';

/** A drawing that is painted once for each zoom, then put down wherever it is wanted. */
export interface BoardPicture {
  /** Equal for pictures that look the same. */
  key: string;
  /** Holds all of the drawing that is to be seen. */
  box: Box;
  draw: () => Drawing;
}

/** A picture put down on the table. A frame is a list of these, from the bottom up. */
export interface Stamp {
  picture: BoardPicture;
  at: Point;
  /** Radians clockwise. */
  turn?: number;
  scale?: number;
  alpha?: number;
}

/** A picture about the centre of a square, with a little room to overhang. */
export function boardPicture(
  key: string,
  draw: () => Drawing,
  span: number = SQUARE * 1.14,
): BoardPicture {
  return { key, box: boxAround(0, 0, span), draw };
}

export function stampOn(square: Square, boardPicture: BoardPicture): Stamp {
  return { picture: boardPicture, at: centreOf(square) };
}

/** The turn that points a picture drawn facing east from one point to another. */
export function turnTowards(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}
