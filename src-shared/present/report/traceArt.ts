import { type Drawing, between, d, group, line, path, star } from '../../art/shapes';
import type { Grid } from '../../grid/grid';
import type { Point, Square } from '../../grid/square';
import type { Side } from '../../rules/schema/side';
import { assertDefined } from '../../util/result';
import type { Trace } from './traces';

/** A side's arrows are `core` within an `edge`. */
export type Inks = Record<Side, { core: string; edge: string }>;

export const TRACE_NAMES: Record<Trace['kind'], string> = {
  move: 'Move',
  fallBack: 'Fall back',
  fire: 'Fire',
  melee: 'Melee',
  barrage: 'Barrage',
  loss: 'Unit lost',
};

/** `clear` keeps each end that far from the middle of its square, and so off a base's counter. */
const ARROWS = {
  move: { width: 10, dash: undefined, head: 1, clear: [0, 38] },
  fallBack: { width: 8, dash: [11, 15], head: 0.9, clear: [0, 38] },
  fire: { width: 5.5, dash: [0.1, 12], head: 0.65, clear: [36, 42] },
  melee: { width: 13, dash: undefined, head: 1.1, clear: [30, 26] },
} as const;

function towards(from: Point, to: Point, length: number): Point {
  return between(from, to, length / (Math.hypot(to.x - from.x, to.y - from.y) || 1));
}

function arrow(kind: keyof typeof ARROWS, points: Point[], ink: Inks[Side]): Drawing {
  const { width, head, clear } = ARROWS[kind];
  const dash = ARROWS[kind].dash?.slice();
  const at = (index: number): Point => assertDefined(points.at(index), 'both ends of an arrow');
  const [start, end] = clear;
  const tip = towards(at(-1), at(-2), end);
  const neck = towards(tip, at(-2), 20 * head);
  const course = [towards(at(0), at(1), start), ...points.slice(1, -1), neck];
  const shaft = `M${course.map(({ x, y }) => d`${x} ${y}`).join('L')}`;
  const turn = (Math.atan2(tip.y - neck.y, tip.x - neck.x) * 180) / Math.PI;
  const paint = { fill: ink.core, stroke: ink.edge, width: 3 };
  const point =
    kind === 'melee'
      ? path('M0 0L-17 -15L-13 0L-17 15ZM-14 0L-31 -15L-27 0L-31 15Z', paint)
      : path('M0 0L-26 -16V16Z', paint);
  return [
    ...(kind === 'melee'
      ? []
      : [line(shaft, ink.edge, width + 5, dash), line(shaft, ink.core, width, dash)]),
    group({ ...tip, turn, scale: head }, [point]),
  ];
}

function spot(kind: 'barrage' | 'loss', { core, edge }: Inks[Side]): Drawing {
  const cross = 'M-14 -14L14 14M14 -14L-14 14';
  return kind === 'loss'
    ? [line(cross, edge, 14), line(cross, core, 8)]
    : [star(9, 24, 12, { fill: core, stroke: edge, width: 3 })];
}

export function traceDrawing(grid: Grid, trace: Trace, inks: Inks): Drawing {
  const ink = inks[trace.side];
  const centre = (square: Square): Point => grid.centreOf(square);
  if ('squares' in trace) return arrow(trace.kind, trace.squares.map(centre), ink);
  const { x, y } = centre(trace.square);
  // In a corner, where it hides little of any base that stands there now.
  return [
    group(
      trace.kind === 'loss' ? { x: x - 26, y: y - 26 } : { x: x + 26, y: y + 14 },
      spot(trace.kind, ink),
    ),
  ];
}

/** Long arrows go under the bases, so as to hide no name or number. */
export function isUnderfoot({ kind }: Trace): boolean {
  return kind === 'move' || kind === 'fallBack' || kind === 'fire';
}

/** One trace for a key, within `SAMPLE_BOX`. */
export function sampleOf(kind: Trace['kind'], inks: Inks): Drawing {
  if (kind === 'barrage' || kind === 'loss') return spot(kind, inks[0]);
  const [start, end] = ARROWS[kind].clear;
  const reach = kind === 'melee' ? 17 : 34;
  return arrow(
    kind,
    [
      { x: -reach - start, y: 0 },
      { x: reach + end, y: 0 },
    ],
    inks[0],
  );
}

export const SAMPLE_BOX = { x: -42, y: -27, width: 84, height: 54 };
