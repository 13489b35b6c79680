import type { Facing } from '../../grid/facing';
import { gridOf, type Grid } from '../../grid/grid';
import { headingOf } from '../../grid/layout';
import { SQUARE, type GridName, type GridSize, type Point, type Square } from '../../grid/square';
import { assertDefined } from '../../util/result';
import { wobble } from '../noise';
import { between, boxAround, d, holds, polygon, type Box } from '../shapes';
import type { Corner, Tiling } from './tiling';

// In this file a hex is known by its centre, so that it may lie beyond the board.

const ORIGIN = { x: 0, y: 0 };

function plus(from: Point, way: Point, times: number = 1): Point {
  return { x: from.x + way.x * times, y: from.y + way.y * times };
}

/** Whole numbers, which are the same from whichever hex a place is reached. */
function seedAt({ x, y }: Point): Point {
  return { x: Math.round(x), y: Math.round(y) };
}

/** The corners at the two ends of a side, clockwise, about the hex's centre. */
function endsOf({ outline, sides }: Grid, side: Facing): [Point, Point] {
  const corner = (at: number): Point => assertDefined(outline[at % outline.length], 'a corner');
  return [corner(sides.indexOf(side)), corner(sides.indexOf(side) + 1)];
}

function patchEdges(board: GridSize, has: (hex: Square) => boolean, overrun: number): Corner[][] {
  const grid = gridOf(board);
  const beside = (hex: Point, side: Facing): Point => plus(hex, headingOf(grid, side), SQUARE);
  const keyOf = (hex: Point): string => `${seedAt(hex).x} ${seedAt(hex).y}`;
  const patch = new Map<string, Point>();
  for (const square of grid.all.filter(has)) {
    const centre = grid.centreOf(square);
    const exits = grid.sides.filter((side) => overrun > 0 && grid.step(square, side) === null);
    for (const hex of [centre, ...exits.map((side) => beside(centre, side))]) {
      patch.set(keyOf(hex), hex);
    }
  }
  const walked = new Set<string>();

  // Walks with the patch on the right hand, so that a hole winds the other way and stays empty.
  const walk = (hex: Point, side: Facing): Corner[] => {
    const corners: Corner[] = [];
    while (!walked.has(`${keyOf(hex)} ${side}`)) {
      walked.add(`${keyOf(hex)} ${side}`);
      const ahead = patch.get(keyOf(beside(hex, grid.turn(side, 1))));
      const nextSide = grid.turn(side, ahead ? -1 : 1);
      const corner = plus(hex, endsOf(grid, side)[1]);
      const outward = plus(headingOf(grid, side), headingOf(grid, nextSide));
      // Two thirds of it moves the corner as far as to bring both its sides in by 1.
      corners.push({ ...corner, inward: plus(ORIGIN, outward, -2 / 3), seed: seedAt(corner) });
      [hex, side] = [ahead ?? hex, nextSide];
    }
    return corners;
  };

  return [...patch.values()]
    .flatMap((hex) =>
      grid.sides
        .filter((side) => !patch.has(keyOf(beside(hex, side))))
        .map((side) => walk(hex, side)),
    )
    .filter((corners) => corners.length > 0);
}

function ruling(board: GridSize, window: Box, cell: number): string {
  const grid = gridOf(board);
  const { x, y, width, height } = window;
  const near = { x: x - 1, y: y - 1, width: width + 2, height: height + 2 };
  const lines = grid.all.flatMap((square) => {
    const centre = plus(ORIGIN, grid.centreOf(square), 1 / SQUARE);
    if (!holds(near, centre)) return [];
    const drawn = plus(ORIGIN, plus(centre, window, -1), cell);
    // Of two hexes, only one draws the side between them.
    const own = grid.sides.filter((side) => grid.angleOf(side) < 180 || !grid.step(square, side));
    return own.map((side, at) => {
      const [start, end] = endsOf(grid, side);
      const [from, to] = [plus(drawn, start, cell / SQUARE), plus(drawn, end, cell / SQUARE)];
      const goesOn = own[at - 1] === grid.turn(side, -1);
      return (goesOn ? '' : d`M${from.x} ${from.y}`) + d`L${to.x} ${to.y}`;
    });
  });
  return lines.join('');
}

/** One stone in the middle, and one from there to each side. */
function flagstones({ outline }: Grid, seed: Point): string[] {
  const inner = outline.map((corner, at) =>
    plus(ORIGIN, corner, 0.42 + wobble(seed, 300 + at, 0.1)),
  );
  const around = outline.map((_, at) => {
    const [outer, back] = [outline, inner].map((ring) => [...ring, ...ring].slice(at, at + 2));
    return [...(outer ?? []), ...(back ?? []).reverse()];
  });
  return [inner, ...around].map((stone) => {
    const middle = stone.reduce((sum, corner) => plus(sum, corner, 1 / stone.length), ORIGIN);
    return polygon(stone.map((corner) => between(corner, middle, 0.06)));
  });
}

function lakes(grid: Grid, water: readonly Square[]): string {
  const wet = new Set<Square | null>(water);
  const triangles = water.flatMap((square) =>
    // Each corner of the board is between the first two sides, or the next two, of just one hex.
    grid.sides.slice(0, 2).flatMap((side) => {
      const three = [square, grid.step(square, side), grid.step(square, grid.turn(side, 1))];
      const centres = three.flatMap((one) => (one && wet.has(one) ? grid.centreOf(one) : []));
      return centres.length === three.length ? polygon(centres) : [];
    }),
  );
  return triangles.join('');
}

function hexTiling(name: GridName, room: Box): Tiling {
  const grid = gridOf({ columns: 1, rows: 1, grid: name });
  return {
    isFlush: false,
    room,
    plots: grid.sides.map((side, at) => ({
      ...plus(ORIGIN, endsOf(grid, side)[1], 0.6),
      // Square to its corner, and no further round than keeps the light in the north-west.
      turn: ((grid.angleOf(side) + 30 + 45) % 90) - 45,
      scale: 0.76,
      salt: 200 + 20 * at,
    })),
    flagstones: (seed) => flagstones(grid, seed),
    ruling,
    patchEdges,
    lakes,

    border(side, cell, inset) {
      const shift = plus(ORIGIN, headingOf(grid, side), -inset);
      const [start, end] = endsOf(grid, side);
      const [from, to] = [plus(shift, start, cell / SQUARE), plus(shift, end, cell / SQUARE)];
      return d`M${from.x} ${from.y}L${to.x} ${to.y}`;
    },

    gateOf(centre, side, wander) {
      const out = headingOf(grid, side);
      const middle = plus(centre, out, SQUARE / 2);
      // Both hexes seed by the middle of the side, and measure along it in the same direction.
      const seed = seedAt(middle);
      const way = grid.angleOf(side) < 180 ? 1 : -1;
      const along = { x: -out.y * way, y: out.x * way };
      const gate = plus(middle, along, wobble(seed, 3, wander * 0.6));
      const lean = wobble(seed, 4, wander * 0.5) * way;
      return { ...gate, handle: plus(plus(gate, out, -27), along, lean) };
    },
  };
}

export const FLAT_HEX_TILING = hexTiling('hexColumns', boxAround(0, 0, 77, 84));
export const POINTED_HEX_TILING = hexTiling('hexRows', boxAround(0, 0, 84, 77));
