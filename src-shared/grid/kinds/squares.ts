import { FACINGS, compassAngle, type Facing } from '../facing';
import { SQUARE, type Point } from '../square';
import type { GridKind } from './kind';

const HALF = SQUARE / 2;
const CLOCKWISE = ['north', 'east', 'south', 'west'] as const;
const HEADINGS: Record<Facing, Point> = {
  north: { x: 0, y: -1 },
  northEast: { x: 1, y: -1 },
  east: { x: 1, y: 0 },
  southEast: { x: 1, y: 1 },
  south: { x: 0, y: 1 },
  southWest: { x: -1, y: 1 },
  west: { x: -1, y: 0 },
  northWest: { x: -1, y: -1 },
};
const CLEAR: readonly never[] = [];

/** Units face and step across the four sides of a square, and never across a corner. */
export const SQUARES: GridKind = {
  shape: 'square',
  facings: CLOCKWISE,
  sides: CLOCKWISE,
  facingFrom: { north: 'south', east: 'west', south: 'north', west: 'east' },
  outline: [
    { x: -HALF, y: -HALF },
    { x: HALF, y: -HALF },
    { x: HALF, y: HALF },
    { x: -HALF, y: HALF },
  ],

  angleOf: compassAngle,

  step: ({ column, row }, facing) => ({
    column: column + HEADINGS[facing].x,
    row: row + HEADINGS[facing].y,
  }),

  distance: (from, to) => Math.abs(to.column - from.column) + Math.abs(to.row - from.row),

  // The forward diagonals are front, and the backward ones flank.
  arcOf(from, facing, to) {
    const { x, y } = HEADINGS[facing];
    const across = to.column - from.column;
    const down = to.row - from.row;
    const ahead = across * x + down * y;
    const aside = Math.abs(across * y - down * x);
    if (ahead >= aside) return 'front';
    return -ahead > aside ? 'rear' : 'flank';
  },

  // Along the longer axis; on a diagonal, along the axis of `tie`.
  bearing(from, to, tie) {
    const across = Math.abs(to.column - from.column);
    const down = Math.abs(to.row - from.row);
    if (across + down === 0) return tie;
    const isAcross = across === down ? HEADINGS[tie].x !== 0 : across > down;
    if (isAcross) return to.column > from.column ? 'east' : 'west';
    return to.row > from.row ? 'south' : 'north';
  },

  // Whole-number arithmetic keeps the answer the same from either end.
  blockers(from, to, at, blocks) {
    const across = Math.abs(to.column - from.column);
    const down = Math.abs(to.row - from.row);
    const stepX = Math.sign(to.column - from.column);
    const stepY = Math.sign(to.row - from.row);
    let { column, row } = from;
    for (let i = 0, j = 0; i < across || j < down;) {
      // Negative when the line meets a column's edge before a row's, zero at a corner.
      const lead = (2 * i + 1) * down - (2 * j + 1) * across;
      if (lead === 0) {
        const one = at(column + stepX, row);
        const other = at(column, row + stepY);
        if (one !== null && other !== null && blocks(one) && blocks(other)) return [one, other];
      }
      if (lead <= 0) column = from.column + ++i * stepX;
      if (lead >= 0) row = from.row + ++j * stepY;
      const place = i === across && j === down ? null : at(column, row);
      if (place !== null && blocks(place)) return [place];
    }
    return CLEAR;
  },

  centreOf: ({ column, row }) => ({ x: column * SQUARE + HALF, y: row * SQUARE + HALF }),

  addressUnder: ({ x, y }) => ({ column: Math.floor(x / SQUARE), row: Math.floor(y / SQUARE) }),
};

/** Units also face and step across the four corners. */
export const DIAGONALS: GridKind = {
  ...SQUARES,
  facings: FACINGS,

  distance: (from, to) => Math.max(Math.abs(to.column - from.column), Math.abs(to.row - from.row)),

  // No square lies exactly between two of the eight, so `tie` is only for the unit's own.
  bearing(from, to, tie) {
    const [across, down] = [to.column - from.column, to.row - from.row];
    if (across === 0 && down === 0) return tie;
    return FACINGS.at(Math.round((Math.atan2(across, -down) * 4) / Math.PI)) ?? tie;
  },
};
