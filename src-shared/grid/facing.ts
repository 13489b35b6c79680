/** A board has these four edges whatever its grid, clockwise from the top. */
export const EDGES = ['north', 'east', 'south', 'west'] as const;
export type Edge = (typeof EDGES)[number];

/** Every facing that a file may name. Those of one board are its grid's `facings`. */
export const FACINGS = [...EDGES] as const;
export type Facing = (typeof FACINGS)[number];

export const ARCS = ['front', 'flank', 'rear'] as const;
export type Arc = (typeof ARCS)[number];
