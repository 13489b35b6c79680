/** A board has these four edges whatever its grid, clockwise from the top. */
export const EDGES = ['north', 'east', 'south', 'west'] as const;
export type Edge = (typeof EDGES)[number];

/** Every facing that a file may name. Those of one board are its grid's `facings`. */
export const FACINGS = [
  'north',
  'northEast',
  'east',
  'southEast',
  'south',
  'southWest',
  'west',
  'northWest',
] as const;
export type Facing = (typeof FACINGS)[number];

/** `north-east` for `northEast`. */
export function describeFacing(facing: Facing): string {
  return facing.replace(/[EW]/, (capital) => `-${capital.toLowerCase()}`);
}

/** In degrees clockwise from north, as on a compass. A grid's own `angleOf` may differ. */
export function compassAngle(facing: Facing): number {
  return 45 * FACINGS.indexOf(facing);
}

/** The way to each edge, in columns and rows. */
export const OUTWARDS: Record<Edge, readonly [across: number, down: number]> = {
  north: [0, -1],
  east: [1, 0],
  south: [0, 1],
  west: [-1, 0],
};

export const ARCS = ['front', 'flank', 'rear'] as const;
export type Arc = (typeof ARCS)[number];
