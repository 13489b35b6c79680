// How large a map's squares are on paper, and how a map too large for a page is divided.
import type { Box } from '../art/shapes';
import { standing } from '../art/stacks';
import { centreInSquares } from '../art/table';
import { tilingOf } from '../art/tilings/tilings';
import type { Situation } from '../battle/state/state';
import { gridOf } from '../grid/grid';
import { SQUARE, type GridSize, type Square } from '../grid/square';
import { basesOf } from '../present/scene';
import { count } from '../util/lists';
import type { Press } from './layout/leaflet';

/** What the coordinates take on each side of a map. */
export const FRAME = 14;
/** In a smaller square, a unit's number would hide its base. */
const SMALLEST_CELL = 26;
/** In less room than this, the numbers of units that share a square would touch. */
const SMALLEST_SPOT = 13;
/** Parts of a map of hexes overlap by more than a hex, so that each hex is whole in one of them. */
const HEX_OVERLAP = 1.2;

export function smallestCell(view: Situation): number {
  const needs = standing(view.board, basesOf(view)).map(({ spot }) =>
    Math.ceil((SMALLEST_SPOT * SQUARE) / Math.min(spot.width, spot.height)),
  );
  return Math.max(SMALLEST_CELL, ...needs);
}

/** The largest square, in whole points, at which a window fits; never too small to read. */
export function cellToFit(
  view: Situation,
  window: Box,
  { width, height }: { width: number; height: number },
  largest: number,
): number {
  const fitting = Math.min(
    (width - 2 * FRAME) / window.width,
    (height - 2 * FRAME) / window.height,
  );
  return Math.max(smallestCell(view), Math.floor(Math.min(fitting, largest)));
}

/** Splits a length into the fewest nearly equal parts of at most `most`. */
function spans(length: number, most: number, overlap: number): [number, number][] {
  if (length <= most) return [[0, length]];
  const parts = Math.ceil((length - overlap) / (most - overlap));
  const stride = overlap === 0 ? Math.ceil(length / parts) : (length - overlap) / parts;
  return count(parts).map((at) => [at * stride, Math.min(stride + overlap, length - at * stride)]);
}

/** An area, which is in squares, in as few parts, a page each, as keep its squares legible. */
export function windowsOn({ width, height }: Press, view: Situation, area: Box): Box[] {
  const overlap = tilingOf(view.board).isFlush ? 0 : HEX_OVERLAP;
  const most = (room: number): number => {
    const fitting = (room - 2 * FRAME) / smallestCell(view);
    return overlap === 0 ? Math.floor(fitting) : fitting;
  };
  return spans(area.height, most(height - 110), overlap).flatMap(([y, down]) =>
    spans(area.width, most(width), overlap).map(([x, along]) => ({
      x: area.x + x,
      y: area.y + y,
      width: along,
      height: down,
    })),
  );
}

/** Whether all of a square is in a window. */
export function showsWhole(board: GridSize, window: Box, square: Square): boolean {
  const centre = centreInSquares(board, square);
  const isWithin = (at: number, from: number, length: number): boolean =>
    at > from - 1e-6 && at < from + length + 1e-6;
  return gridOf(board).outline.every(
    ({ x, y }) =>
      isWithin(centre.x + x / SQUARE, window.x, window.width) &&
      isWithin(centre.y + y / SQUARE, window.y, window.height),
  );
}
