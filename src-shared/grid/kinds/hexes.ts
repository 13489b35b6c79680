import { groupedBy } from '../../util/lists';
import { getOrCompute } from '../../util/memoize';
import { assertDefined } from '../../util/result';
import type { Facing } from '../facing';
import { SQUARE, type Address, type Point } from '../square';
import type { GridKind } from './kind';

// Hexes stand in straight lines, with every second line shifted by half a hex. The lines are columns
// or rows, and each layout is the other turned over, so all that follows is written once for both.

/**
 * From one hex to another, in whole numbers: `over` so many lines, and `along` them in half hexes.
 * A neighbour is 2 along, or 1 over and 1 along.
 */
interface Offset {
  readonly over: number;
  readonly along: number;
}

/** The distance between two lines, in hexes. */
const PITCH = Math.sqrt(3) / 2;

/** Four times the dot product. It is above 0 when two offsets point the same way. */
function agreement(a: Offset, b: Offset): number {
  return 3 * a.over * b.over + a.along * b.along;
}

/** In proportion to the cross product: how far `b` lies to one side of the line of `a`. */
function aside(a: Offset, b: Offset): number {
  return a.over * b.along - a.along * b.over;
}

/** Three of a hex's corners from its centre, each three times too far so as to be whole. */
const CORNERS: Offset[] = [
  { over: 2, along: 0 },
  { over: 1, along: 3 },
  { over: 1, along: -3 },
];

/** In order, what a line passes on its way: one hex that it enters, or two whose edge it follows. */
function hexesPassed(line: Offset): Offset[][] {
  const reaches = CORNERS.map((corner) => Math.abs(aside(line, corner)));
  const reach = Math.max(...reaches);
  // Two corners are as far from the line only if the edge between them runs the same way.
  const followsEdges = reaches.filter((one) => one === reach).length > 1;
  const passed: Offset[] = [];
  for (let over = Math.min(0, line.over) - 1; over <= Math.max(0, line.over) + 1; over++) {
    for (let along = Math.min(0, line.along) - 1; along <= Math.max(0, line.along) + 1; along++) {
      const hex = { over, along };
      const [off, progress] = [3 * Math.abs(aside(line, hex)), agreement(line, hex)];
      const isBetween =
        (over + along) % 2 === 0 && progress > 0 && progress < agreement(line, line);
      if (isBetween && (off < reach || (off === reach && followsEdges))) passed.push(hex);
    }
  }
  passed.sort((a, b) => agreement(line, a) - agreement(line, b));
  return [...groupedBy(passed, (hex) => agreement(line, hex)).values()];
}

const sightLines = new Map<number, Offset[][]>();

interface Layout extends Pick<GridKind, 'shape' | 'facingFrom'> {
  /** The lines are columns. */
  upright: boolean;
  /** Clockwise, with the step that each takes. */
  headings: [facing: Facing, over: number, along: number][];
}

function hexes({ shape, facingFrom, upright, headings }: Layout): GridKind {
  const facings = headings.map(([facing]) => facing);
  const steps = headings.map(([facing, over, along]) => ({ facing, over, along }));
  const heading = (facing: Facing): Offset =>
    assertDefined(steps[facings.indexOf(facing)], 'a facing of hexes');
  const lineOf = ({ column, row }: Address): number => (upright ? column : row);
  const halvesOf = (hex: Address): number =>
    2 * (upright ? hex.row : hex.column) + (lineOf(hex) & 1);
  const between = (from: Address, to: Address): Offset => ({
    over: lineOf(to) - lineOf(from),
    along: halvesOf(to) - halvesOf(from),
  });
  const addressAt = (line: number, halves: number): Address =>
    upright ? { column: line, row: halves >> 1 } : { column: halves >> 1, row: line };
  const moved = (from: Address, { over, along }: Offset): Address =>
    addressAt(lineOf(from) + over, halvesOf(from) + along);
  const pointAt = (lines: number, halves: number): Point => {
    const [over, along] = [lines * PITCH * SQUARE, (halves * SQUARE) / 2];
    return upright ? { x: over, y: along } : { x: along, y: over };
  };
  const centreOf = (hex: Address): Point => pointAt(lineOf(hex) + 2 / 3, halvesOf(hex) + 1);
  const firstAngle = upright ? 0 : 30;

  return {
    shape,
    facings,
    sides: facings,
    facingFrom,
    // As on a square, the side from the first corner to the second is that of the first facing.
    outline: facings.map((_, at) => {
      const angle = ((firstAngle + 60 * at - 30) * Math.PI) / 180;
      const radius = SQUARE / Math.sqrt(3);
      return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
    }),

    angleOf: (facing) => firstAngle + 60 * facings.indexOf(facing),

    step: (from, facing) => moved(from, heading(facing)),

    distance(from, to) {
      const over = Math.abs(lineOf(to) - lineOf(from));
      return Math.max(over, (over + Math.abs(halvesOf(to) - halvesOf(from))) / 2);
    },

    // Each wedge opens through whole sides. As on squares, a hex on a boundary takes the forward arc.
    arcOf(from, facing, to) {
      const ahead = heading(facing);
      const offset = between(from, to);
      const forward = agreement(ahead, offset);
      if (forward >= 0) return 'front';
      return -forward > 3 * Math.abs(aside(ahead, offset)) ? 'rear' : 'flank';
    },

    // Between two, the one nearer to the axis of `tie`.
    bearing(from, to, tie) {
      const offset = between(from, to);
      const axis = heading(tie);
      let best = tie;
      let most = 0;
      for (const step of steps) {
        const forward = agreement(step, offset);
        const fit = forward > 0 ? 10 * forward + Math.abs(agreement(step, axis)) : 0;
        if (fit <= most) continue;
        best = step.facing;
        most = fit;
      }
      return best;
    },

    blockers(from, to, at, blocks) {
      const line = between(from, to);
      for (const passed of getOrCompute(sightLines, line.over * 1000 + line.along, () =>
        hexesPassed(line),
      )) {
        const places = [];
        for (const offset of passed) {
          const { column, row } = moved(from, offset);
          const place = at(column, row);
          if (place === null || !blocks(place)) break;
          places.push(place);
        }
        if (places.length === passed.length) return places;
      }
      return [];
    },

    centreOf,

    // A point is in the hex with the nearest centre, which is in one of the two lines beside it.
    addressUnder({ x, y }) {
      const first = Math.floor((upright ? x : y) / (PITCH * SQUARE) - 2 / 3);
      const nearestIn = (line: number): Address =>
        addressAt(line, 2 * Math.floor((upright ? y : x) / SQUARE - (line & 1) / 2));
      const gap = (hex: Address): number => Math.hypot(centreOf(hex).x - x, centreOf(hex).y - y);
      const [one, other] = [nearestIn(first), nearestIn(first + 1)];
      return gap(one) <= gap(other) ? one : other;
    },
  };
}

/** Flat tops. Columns B, D, F… sit half a hex lower. */
export const HEX_COLUMNS = hexes({
  shape: 'flatHex',
  upright: true,
  headings: [
    ['north', 0, -2],
    ['northEast', 1, -1],
    ['southEast', 1, 1],
    ['south', 0, 2],
    ['southWest', -1, 1],
    ['northWest', -1, -1],
  ],
  facingFrom: { north: 'south', east: 'northWest', south: 'north', west: 'southEast' },
});

/** Pointed tops. Rows 2, 4, 6… sit half a hex to the right. */
export const HEX_ROWS = hexes({
  shape: 'pointedHex',
  upright: false,
  headings: [
    ['northEast', -1, 1],
    ['east', 0, 2],
    ['southEast', 1, 1],
    ['southWest', 1, -1],
    ['west', 0, -2],
    ['northWest', -1, -1],
  ],
  facingFrom: { north: 'southWest', east: 'west', south: 'northEast', west: 'east' },
});
