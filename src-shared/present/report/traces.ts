// The arrows and marks on a turn's map: finding them among its events, and drawing them.
import { paletteOf, type ChosenColours } from '../../art/palette';
import { between, circle, d, group, line, path, star, type Drawing } from '../../art/shapes';
import { EDGES, type Edge } from '../../grid/facing';
import { gridOf, type Grid } from '../../grid/grid';
import { isOnEdge } from '../../grid/layout';
import type { Point, Square } from '../../grid/square';
import type { Side } from '../../rules/schema/side';
import { assertDefined } from '../../util/result';
import { isHandToHand, strikersIn } from '../together';
import type { Episode } from './episodes';

const NAMES = {
  move: 'Move',
  fallBack: 'Fall back',
  fire: 'Fire',
  melee: 'Melee',
  barrage: 'Barrage',
  loss: 'Unit lost',
  exit: 'Marched off',
};

/** An arrow through its squares or, for a barrage, a loss or an exit, a mark on one. */
export interface Trace {
  kind: keyof typeof NAMES;
  side: Side;
  squares: Square[];
  /** By which a unit marched off. */
  edge?: Edge;
}

function tracesIn({ before, after, events }: Episode): Trace[] {
  const moved = new Map<string, Square>();
  const where = (unit: string | null): Square | null =>
    unit === null ? null : (moved.get(unit) ?? before.units[unit]?.at ?? null);

  return events.flatMap((event): Trace[] => {
    if (event.type === 'shotFell' && event.square) {
      return [{ kind: 'barrage', side: event.plot.side, squares: [event.square] }];
    }
    if (event.type === 'struck' && !event.reply && event.attack !== 'plannedFire') {
      const to = where(event.target.unit);
      return strikersIn(events, event)
        .map(where)
        .flatMap((from): Trace[] => {
          if (!from || !to) return [];
          const kind = isHandToHand(gridOf(after.board), event, from, to) ? 'melee' : 'fire';
          return [{ kind, side: event.striker.side, squares: [from, to] }];
        });
    }
    const side = 'unit' in event ? after.units[event.unit ?? '']?.side : undefined;
    if (side === undefined) return [];
    if (event.type === 'arrived' && event.square) moved.set(event.unit, event.square);
    if (event.type === 'destroyed' && event.square) {
      return [{ kind: 'loss', side, squares: [event.square] }];
    }
    if (event.type === 'exited' && event.square) {
      const { square } = event;
      const { edges = [] } = after.setting.sides[side].exit ?? {};
      const edge = edges.find((one) => isOnEdge(after.board, square, one));
      return [{ kind: 'exit', side, squares: [square], edge }];
    }
    if (event.type === 'amended') {
      const [from, to] = [where(event.unit), event.changes.at];
      return from && to && from !== to ? [{ kind: 'move', side, squares: [from, to] }] : [];
    }
    if (event.type !== 'moved') return [];
    moved.set(event.unit, event.path.at(-1) ?? event.from);
    if (event.cause === 'carried') return [];
    const kind = event.cause === 'retire' || event.cause === 'retreat' ? 'fallBack' : 'move';
    return [{ kind, side, squares: [event.from, ...event.path] }];
  });
}

/** A volley repeated over the same ground is drawn once. */
export function tracesOf(episodes: readonly Episode[]): Trace[] {
  const traces = episodes.flatMap(tracesIn);
  return [...new Map(traces.map((trace) => [JSON.stringify(trace), trace])).values()];
}

/** A side's arrows are `core` within an `edge`. */
export type Inks = Record<Side, { core: string; edge: string }>;

export function colouredInks(colours: ChosenColours): Inks {
  const inkOf = (side: Side): Inks[Side] => {
    const { main, lettering } = paletteOf(side, colours[side]);
    return { core: main, edge: lettering };
  };
  return { 0: inkOf(0), 1: inkOf(1) };
}

/** `clear` keeps each end that far from the middle of its square, and so off a base's counter. */
const ARROWS = {
  move: { width: 10, dash: undefined, head: 1, clear: [0, 38] },
  fallBack: { width: 8, dash: [11, 15], head: 0.9, clear: [0, 38] },
  fire: { width: 5.5, dash: [0.1, 12], head: 0.65, clear: [36, 42] },
  melee: { width: 13, dash: undefined, head: 1.1, clear: [30, 26] },
} as const;

function isArrow(kind: Trace['kind']): kind is keyof typeof ARROWS {
  return kind in ARROWS;
}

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

/** How far right and down each mark is: in a corner, where it hides little of any base there now. */
const CORNERS = { loss: [-26, -26], exit: [-26, 14], barrage: [26, 14] } as const;

function spot(
  kind: keyof typeof CORNERS,
  { core, edge }: Inks[Side],
  way: Edge = 'north',
): Drawing {
  if (kind === 'exit') {
    const pointer = line('M0 11V-11M-9 -2L0 -11L9 -2', edge, 5);
    const disc = circle(0, 0, 20, { fill: core, stroke: edge, width: 3 });
    return [disc, group({ turn: EDGES.indexOf(way) * 90 }, [pointer])];
  }
  const cross = 'M-14 -14L14 14M14 -14L-14 14';
  return kind === 'loss'
    ? [line(cross, edge, 14), line(cross, core, 8)]
    : [star(9, 24, 12, { fill: core, stroke: edge, width: 3 })];
}

/** Long arrows go `under` the bases, so as to hide no name or number. The rest go `over`. */
export function traceLayers(
  grid: Grid,
  traces: readonly Trace[],
  inks: Inks,
): Record<'under' | 'over', Drawing> {
  const drawn = ({ kind, side, squares, edge }: Trace): Drawing => {
    const points = squares.map((square) => grid.centreOf(square));
    if (isArrow(kind)) return arrow(kind, points, inks[side]);
    const [right, down] = CORNERS[kind];
    return points.map(({ x, y }) =>
      group({ x: x + right, y: y + down }, spot(kind, inks[side], edge)),
    );
  };
  const isLong = ({ kind }: Trace): boolean => ['move', 'fallBack', 'fire'].includes(kind);
  return {
    under: traces.filter(isLong).flatMap(drawn),
    over: traces.filter((trace) => !isLong(trace)).flatMap(drawn),
  };
}

export const SAMPLE_BOX = { x: -42, y: -27, width: 84, height: 54 };

/** The key to a map: each kind of trace that it has, with a sample that fits `SAMPLE_BOX`. */
export function keyTo(traces: readonly Trace[], inks: Inks): { name: string; sample: Drawing }[] {
  const sampleOf = (kind: Trace['kind']): Drawing => {
    if (!isArrow(kind)) return spot(kind, inks[0]);
    const [start, end] = ARROWS[kind].clear;
    const reach = kind === 'melee' ? 17 : 34;
    const ends = [-reach - start, reach + end].map((x) => ({ x, y: 0 }));
    return arrow(kind, ends, inks[0]);
  };
  return (Object.keys(NAMES) as Trace['kind'][])
    .filter((kind) => traces.some((trace) => trace.kind === kind))
    .map((kind) => ({ name: NAMES[kind], sample: sampleOf(kind) }));
}
