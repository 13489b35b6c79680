import { EDGES, type Edge, type Facing } from '#shared/grid/facing';
import type { Grid } from '#shared/grid/grid';
import { facingsNearest } from '#shared/grid/layout';

const ARROWS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];

/** Clockwise from the top right, as they lie between the arrows on a number pad. */
const CORNERS = ['PageUp', 'PageDown', 'End', 'Home'];

/** For a screen's list of keys. */
export const CORNER_KEYS: [string, string] = [
  'Shift Home',
  'Face north-west; PgUp, End and PgDn give the other corners',
];

/** The edge of the board that an arrow key points at. */
export function edgeFor({ key }: KeyboardEvent): Edge | undefined {
  return EDGES[ARROWS.indexOf(key)];
}

/**
 * Shift with an arrow or a corner key turns a unit that faces `now`. An arrow that points between
 * two sides of a hex gives the nearer of them, and then the other.
 */
export function facingFor(
  { key, shiftKey }: Pick<KeyboardEvent, 'key' | 'shiftKey'>,
  grid: Grid,
  now: Facing | undefined,
): Facing | undefined {
  const isArrow = ARROWS.includes(key);
  if (!shiftKey || !now || !(isArrow || CORNERS.includes(key))) return undefined;
  const angle = isArrow ? 90 * ARROWS.indexOf(key) : 45 + 90 * CORNERS.indexOf(key);
  const [nearer, other] = facingsNearest(grid, angle, now);
  if (!other) return nearer;
  // Plain squares have no facing across a corner.
  if (!isArrow) return undefined;
  return nearer === now ? other : nearer;
}
