import { type GridSize, type Point, type Square, pointOf, squareAt } from './square';

/** A board has these four edges whatever its grid, clockwise from the top. */
export const EDGES = ['north', 'east', 'south', 'west'] as const;
export type Edge = (typeof EDGES)[number];

/** Every facing that a file may name. Those of one board are its grid's `facings`. */
export const FACINGS = [...EDGES] as const;
export type Facing = (typeof FACINGS)[number];

export const ARCS = ['front', 'flank', 'rear'] as const;
export type Arc = (typeof ARCS)[number];

export const HEADINGS: Record<Facing, Point> = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
};

const RIGHT: Record<Facing, Facing> = {
  north: 'east',
  east: 'south',
  south: 'west',
  west: 'north',
};

export function rightOf(facing: Facing): Facing {
  return RIGHT[facing];
}

export function opposite(facing: Facing): Facing {
  return RIGHT[RIGHT[facing]];
}

export function leftOf(facing: Facing): Facing {
  return RIGHT[opposite(facing)];
}

/** The next square that way; `null` off the board. */
export function step(size: GridSize, from: Square, facing: Facing): Square | null {
  const { x, y } = pointOf(from);
  const heading = HEADINGS[facing];
  return squareAt(size, x + heading.x, y + heading.y);
}

export function neighbours(size: GridSize, square: Square): Square[] {
  return FACINGS.map((facing) => step(size, square, facing)).filter((next) => next !== null);
}

/** Which arc of a unit at `from` holds `square`. The forward diagonals are front; the others flank. */
export function arcOf(from: Square, facing: Facing, square: Square): Arc {
  const a = pointOf(from);
  const b = pointOf(square);
  const heading = HEADINGS[facing];
  const ahead = (b.x - a.x) * heading.x + (b.y - a.y) * heading.y;
  const aside = Math.abs((b.x - a.x) * heading.y - (b.y - a.y) * heading.x);
  if (ahead >= aside) return 'front';
  return -ahead > aside ? 'rear' : 'flank';
}

/** The way from one square to another along the longer axis; on a tie, along the axis of `tie`. */
export function bearing(from: Square, to: Square, tie: Facing): Facing {
  const a = pointOf(from);
  const b = pointOf(to);
  const across = Math.abs(b.x - a.x);
  const down = Math.abs(b.y - a.y);
  if (across + down === 0) return tie;
  if (across === down ? HEADINGS[tie].x !== 0 : across > down) return b.x > a.x ? 'east' : 'west';
  return b.y > a.y ? 'south' : 'north';
}

/** Which arc of a unit is struck by something that comes from the given point of the compass. */
export function arcFrom(facing: Facing, source: Facing): Arc {
  if (source === facing) return 'front';
  return source === opposite(facing) ? 'rear' : 'flank';
}
