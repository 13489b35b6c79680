import type { Facing } from '../../grid/facing';
import { gridOf } from '../../grid/grid';
import { type Point, SQUARE, type Square } from '../../grid/square';
import type { TerrainLook } from '../../rules/schema/looks';
import { wobble } from '../noise';
import type { Ground } from '../scene';
import { type Drawing, type Shape, between, d, group } from '../shapes';
import type { Corner } from '../tilings/tiling';
import { tilingOf } from '../tilings/tilings';

export function lookAt(ground: Ground, square: Square): TerrainLook {
  return ground.looks[square] ?? 'open';
}

/** `null` off the board. */
export function lookBeside(ground: Ground, square: Square, side: Facing): TerrainLook | null {
  const next = gridOf(ground).step(square, side);
  return next === null ? null : lookAt(ground, next);
}

export function squaresLike(ground: Ground, looks: readonly TerrainLook[]): Square[] {
  return gridOf(ground).all.filter((square) => looks.includes(lookAt(ground, square)));
}

/** Draws each square of these looks about its own centre, with a seed of its own for `noise`. */
export function scatter(
  ground: Ground,
  looks: readonly TerrainLook[],
  draw: (seed: Point, square: Square) => Drawing,
): Shape[] {
  return squaresLike(ground, looks).map((square) => {
    const { x, y } = gridOf(ground).centreOf(square);
    const seed = { x: Math.floor(x / SQUARE), y: Math.floor(y / SQUARE) };
    return group({ x, y, reach: SQUARE }, draw(seed, square));
  });
}

/** One thing in each quarter of a square, which leaves the middle free for a street. */
export function quarters(draw: (x: number, y: number, salt: number) => Drawing): Drawing {
  return [-26, 26].flatMap((y) => [-26, 26].flatMap((x) => draw(x, y, 200 + x + 5 * y)));
}

/** The two opposite sides of a square that together score highest; the first such, on a tie. */
export function bestAxis(ground: Ground, score: (side: Facing) => number): [Facing, Facing] {
  const grid = gridOf(ground);
  const total = (side: Facing): number => score(side) + score(grid.opposite(side));
  const best = grid.sides.reduce((a, b) => (total(b) > total(a) ? b : a));
  return [best, grid.opposite(best)];
}

/** The edges of a look's patches, which carry on for `overrun` squares beyond the board. */
export function patchEdges(ground: Ground, look: TerrainLook, overrun: number = 1): Corner[][] {
  return tilingOf(ground).patchEdges(ground, (square) => lookAt(ground, square) === look, overrun);
}

/** Path data for a smooth line `inset` within the edges. A `bend` of 0.5 is the roundest. */
export function contour(edges: Corner[][], inset: number, rough: number, bend: number): string {
  // Lines at different insets wander alike but not quite in parallel, as a map's contours do.
  const drift = ({ seed }: Corner, salt: number): number =>
    wobble(seed, salt, rough) + (wobble(seed, salt + 2, rough) * inset) / 36;
  const loops = edges.map((corners) => {
    const points = corners.map((corner) => ({
      x: corner.x + corner.inward.x * inset + drift(corner, 1),
      y: corner.y + corner.inward.y * inset + drift(corner, 2),
    }));
    return points.map((point, i) => {
      const from = between(point, points.at(i - 1) ?? point, bend);
      const to = between(point, points[(i + 1) % points.length] ?? point, bend);
      return (i === 0 ? 'M' : 'L') + d`${from.x} ${from.y}Q${point.x} ${point.y} ${to.x} ${to.y}`;
    });
  });
  return loops.map((curves) => `${curves.join('')}Z`).join('');
}
