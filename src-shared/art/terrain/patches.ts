import type { Facing } from '../../grid/facing';
import { gridOf } from '../../grid/grid';
import { headingOf } from '../../grid/layout';
import { SQUARE, type Point, type Square } from '../../grid/square';
import type { TerrainLook } from '../../rules/schema/looks';
import { wobble } from '../noise';
import type { Ground } from '../scene';
import { between, d, group, type Drawing, type Placing, type Shape } from '../shapes';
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
  const grid = gridOf(ground);
  return squaresLike(ground, looks).map((square) => {
    const cell = grid.cellOf(square);
    const seed = { x: cell % ground.columns, y: Math.floor(cell / ground.columns) };
    return group({ ...grid.centreOf(square), reach: SQUARE }, draw(seed, square));
  });
}

/** One thing in each corner of each square of a look, which leaves the middle free for streets. */
export function builtUp(
  ground: Ground,
  look: TerrainLook,
  draw: (seed: Point, salt: number) => Drawing,
): Drawing {
  const { plots } = tilingOf(ground);
  return scatter(ground, [look], (seed) =>
    plots.map(({ salt, ...placing }) => group(placing, draw(seed, salt))),
  );
}

/** The sides by which a way enters and leaves a square. */
export type Passage = readonly [Facing, Facing];

/** The sides on each hand of a passage, clockwise. */
export function flanksOf(ground: Ground, [from, to]: Passage): [Facing[], Facing[]] {
  const { sides } = gridOf(ground);
  const [start, end] = [sides.indexOf(from), sides.indexOf(to)];
  return [sides.slice(start + 1, end), [...sides.slice(end + 1), ...sides.slice(0, start)]];
}

/**
 * The way through a square whose ends `score` highest; the first such, on a tie. It had best have
 * something that it `parts`, such as a river, on both hands. Only in a hex can it bend.
 */
export function bestPassage(
  ground: Ground,
  score: (side: Facing) => number,
  parts: (side: Facing) => boolean,
): Passage {
  const grid = gridOf(ground);
  const passages = grid.sides
    .flatMap((from, at) => grid.sides.slice(at + 1).map((to): Passage => [from, to]))
    .filter((passage) => flanksOf(ground, passage).every((flank) => flank.length > 0));
  const total = ([from, to]: Passage): number =>
    score(from) +
    score(to) +
    (to === grid.opposite(from) ? 0.5 : 0) +
    (flanksOf(ground, [from, to]).every((flank) => flank.some(parts)) ? 2 : 0);
  return passages.reduce((a, b) => (total(b) > total(a) ? b : a));
}

/** Places what is drawn upright so that its top points at `from` and its foot at `to`. */
export function spanning(from: Point, to: Point): Placing {
  const turn = (Math.atan2(from.x - to.x, to.y - from.y) * 180) / Math.PI;
  return { ...between(from, to, 0.5), turn };
}

/** About the centre of its square. */
export function middleOf(ground: Ground, side: Facing): Point {
  const { x, y } = headingOf(gridOf(ground), side);
  return { x: (x * SQUARE) / 2, y: (y * SQUARE) / 2 };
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
    // Corners that are closer together, as a hex's are, have less room to wander.
    const [a, b] = corners;
    const play = a && b ? Math.hypot(b.x - a.x, b.y - a.y) / SQUARE : 1;
    const points = corners.map((corner) => ({
      x: corner.x + corner.inward.x * inset + drift(corner, 1) * play,
      y: corner.y + corner.inward.y * inset + drift(corner, 2) * play,
    }));
    return points.map((point, i) => {
      const from = between(point, points.at(i - 1) ?? point, bend);
      const to = between(point, points[(i + 1) % points.length] ?? point, bend);
      return (i === 0 ? 'M' : 'L') + d`${from.x} ${from.y}Q${point.x} ${point.y} ${to.x} ${to.y}`;
    });
  });
  return loops.map((curves) => `${curves.join('')}Z`).join('');
}
