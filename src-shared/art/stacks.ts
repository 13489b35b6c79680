import { gridOf } from '../grid/grid';
import type { GridSize, Point, Square } from '../grid/square';
import { count, groupedBy } from '../util/lists';
import type { Box } from './shapes';
import { tilingOf } from './tilings/tilings';

/** The room that one base has: all of its square's, or a share if others stand there too. */
export interface Spot extends Point {
  /** `x` and `y` are its middle, from the centre of the square. */
  readonly width: number;
  readonly height: number;
  /** A base may stand on the slant here, where its corners would be taken for its point. */
  readonly hasSlants: boolean;
}

/** In rows, which suit names. The first rows have the fewest, so the first bases are the largest. */
function divided(room: Box, among: number, hasSlants: boolean): Spot[] {
  const rows = Math.ceil(Math.sqrt(among));
  const height = room.height / rows;
  return count(rows).flatMap((row) => {
    const abreast = Math.floor((among + row) / rows);
    const width = room.width / abreast;
    const y = room.y + (row + 0.5) * height;
    return count(abreast).map((at) => ({
      x: room.x + (at + 0.5) * width,
      y,
      width,
      height,
      hasSlants,
    }));
  });
}

export interface Standing<Piece> {
  base: Piece;
  spot: Spot;
  /** The middle of its spot, on the table. */
  at: Point;
  isAlone: boolean;
}

/** Where each base stands, so that none hides another. */
export function standing<Piece extends { square: Square }>(
  board: GridSize,
  bases: readonly Piece[],
): Standing<Piece>[] {
  const { room } = tilingOf(board);
  const grid = gridOf(board);
  const hasSlants = grid.facings.some((facing) => grid.angleOf(facing) % 90 !== 0);
  return [...groupedBy(bases, ({ square }) => square)].flatMap(([square, stack]) => {
    const { x, y } = grid.centreOf(square);
    return divided(room, stack.length, hasSlants).flatMap((spot, place) => {
      const [base, at] = [stack[place], { x: x + spot.x, y: y + spot.y }];
      return base ? { base, spot, at, isAlone: stack.length === 1 } : [];
    });
  });
}

/** Of the bases in the square under a point, the one that it is on or nearest to. */
export function baseUnder<Piece extends { square: Square }>(
  board: GridSize,
  bases: readonly Piece[],
  point: Point,
): Piece | undefined {
  const under = gridOf(board).squareUnder(point);
  const gap = ({ at, spot }: Standing<Piece>): number =>
    Math.max(Math.abs(point.x - at.x) - spot.width / 2, Math.abs(point.y - at.y) - spot.height / 2);
  const here = bases.filter(({ square }) => square === under);
  return standing(board, here).sort((a, b) => gap(a) - gap(b))[0]?.base;
}
