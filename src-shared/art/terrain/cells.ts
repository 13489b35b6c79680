import { type Facing, HEADINGS } from '../../grid/facing';
import { type Point, allSquares, pointOf, squareAt } from '../../grid/square';
import type { TerrainLook } from '../../rules/schema/looks';
import type { Ground } from '../scene';
import { type Drawing, SQUARE, type Shape, group, middleOf } from '../shapes';

/** `null` off the board. */
export function lookAt(ground: Ground, { x, y }: Point): TerrainLook | null {
  const square = squareAt(ground, x, y);
  return square === null ? null : (ground.looks[square] ?? 'open');
}

export function beside({ x, y }: Point, way: Facing): Point {
  return { x: x + HEADINGS[way].x, y: y + HEADINGS[way].y };
}

export function cellsOf(ground: Ground, looks: readonly TerrainLook[]): Point[] {
  return allSquares(ground)
    .filter((square) => looks.includes(ground.looks[square] ?? 'open'))
    .map(pointOf);
}

/** Draws each square of these looks about its own centre. */
export function scatter(
  ground: Ground,
  looks: readonly TerrainLook[],
  draw: (cell: Point) => Drawing,
): Shape[] {
  return cellsOf(ground, looks).map((cell) =>
    group({ ...middleOf(cell), reach: SQUARE }, draw(cell)),
  );
}

/** One thing in each quarter of a square, which leaves the middle free for a street. */
export function quarters(draw: (x: number, y: number, salt: number) => Drawing): Drawing {
  return [-26, 26].flatMap((y) => [-26, 26].flatMap((x) => draw(x, y, 200 + x + 5 * y)));
}
