import type { Facing } from '../../grid/facing';
import { gridOf } from '../../grid/grid';
import { rowsOf } from '../../grid/layout';
import { SQUARE, type GridSize, type Point, type Square } from '../../grid/square';
import { assertDefined } from '../../util/result';
import { wobble } from '../noise';
import { boxAround, d, rect } from '../shapes';
import type { Corner, Tiling } from './tiling';

// In this file a `cell` of type `Point` is a column and a row, which may lie beyond the board.

const STEPS: Partial<Record<Facing, Point>> = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
};

function outwards(side: Facing): Point {
  return assertDefined(STEPS[side], 'a side of a square');
}

function beside({ x, y }: Point, side: Facing): Point {
  return { x: x + outwards(side).x, y: y + outwards(side).y };
}

/** The corner at the clockwise end of a side, where the patch's edge goes on by `nextSide`. */
function cornerOf(cell: Point, side: Facing, nextSide: Facing): Corner {
  const [out, next] = [outwards(side), outwards(nextSide)];
  const seed = { x: cell.x + (1 + out.x - out.y) / 2, y: cell.y + (1 + out.y + out.x) / 2 };
  const inward = { x: 0 - Math.sign(out.x + next.x), y: 0 - Math.sign(out.y + next.y) };
  return { x: seed.x * SQUARE, y: seed.y * SQUARE, inward, seed };
}

function patchEdges(
  board: GridSize,
  has: (square: Square) => boolean,
  overrun: number,
): Corner[][] {
  const grid = gridOf(board);
  const rows = rowsOf(board);
  const inside = ({ x, y }: Point): boolean => {
    const column = Math.max(0, Math.min(board.columns - 1, x));
    const row = Math.max(0, Math.min(board.rows - 1, y));
    const nearest = rows[row]?.[column];
    const beyond = Math.max(Math.abs(column - x), Math.abs(row - y));
    return beyond <= overrun && nearest !== undefined && has(nearest);
  };
  const turned = (side: Facing, by: number): Facing =>
    grid.turn(side, (by * grid.facings.length) / grid.sides.length);
  const walked = new Set<string>();

  // Walks with the patch on the right hand, so that a hole winds the other way and stays empty.
  const walk = (cell: Point, side: Facing): Corner[] => {
    const corners: Corner[] = [];
    while (!walked.has(`${cell.x} ${cell.y} ${side}`)) {
      walked.add(`${cell.x} ${cell.y} ${side}`);
      const ahead = beside(cell, turned(side, 1));
      const across = beside(ahead, side);
      let next: [Point, Facing] = [cell, turned(side, 1)];
      if (inside(ahead)) next = inside(across) ? [across, turned(side, -1)] : [ahead, side];
      corners.push(cornerOf(cell, side, next[1]));
      [cell, side] = next;
    }
    return corners;
  };

  const edges: Corner[][] = [];
  for (let y = -overrun; y < board.rows + overrun; y++) {
    for (let x = -overrun; x < board.columns + overrun; x++) {
      if (!inside({ x, y })) continue;
      const open = grid.sides.filter((side) => !inside(beside({ x, y }, side)));
      edges.push(...open.map((side) => walk({ x, y }, side)));
    }
  }
  return edges.filter((corners) => corners.length > 0);
}

export const SQUARE_TILING: Tiling = {
  isFlush: true,
  room: boxAround(0, 0, SQUARE),
  plots: [-26, 26].flatMap((y) => [-26, 26].map((x) => ({ x, y, salt: 200 + x + 5 * y }))),
  patchEdges,

  flagstones: (seed) =>
    [-1, 0, 1].flatMap((row) => {
      const joints = [-50, -17 + wobble(seed, 300 + row, 11), 17 + wobble(seed, 310 + row, 11), 50];
      return joints.slice(1).map((right, at) => {
        const [left, third] = [joints[at] ?? 0, SQUARE / 3];
        const box = boxAround((left + right) / 2, row * third, right - left - 1.8, third - 1.8);
        return rect(box, 2.5, {}).d;
      });
    }),

  ruling(_, { x, y, width, height }, cell, ends) {
    const slack = ends === 'closed' ? 0.01 : -0.01;
    const lines = (from: number, length: number): number[] =>
      Array.from(
        { length: Math.ceil(length) + 1 },
        (_, at) => (Math.ceil(from) + at - from) * cell,
      ).filter((at) => at <= length * cell + slack);
    return [
      ...lines(x, width).map((at) => d`M${at} 0v${height * cell}`),
      ...lines(y, height).map((at) => d`M0 ${at}h${width * cell}`),
    ].join('');
  },

  border(side, cell, inset) {
    const { x, y } = outwards(side);
    const [half, out] = [cell / 2, cell / 2 - inset];
    return d`M${x * out - y * half} ${y * out - x * half}l${y * cell} ${x * cell}`;
  },

  gateOf(centre, side, wander) {
    const out = outwards(side);
    // Seeded by the middle of the side, which both squares share.
    const seed = { x: (2 * centre.x) / SQUARE - 1 + out.x, y: (2 * centre.y) / SQUARE - 1 + out.y };
    const shift = wobble(seed, 3, wander);
    const lean = wobble(seed, 4, wander * 0.7) * (out.x + out.y);
    const x = centre.x + (out.x * SQUARE) / 2 + Math.abs(out.y) * shift;
    const y = centre.y + (out.y * SQUARE) / 2 + Math.abs(out.x) * shift;
    const handle = {
      x: x - out.x * 30 + Math.abs(out.y) * lean,
      y: y - out.y * 30 + Math.abs(out.x) * lean,
    };
    return { x, y, handle };
  },

  lakes(grid, water) {
    const wet = new Set<Square | null>(water);
    const isLake = (square: Square): boolean => {
      const east = grid.step(square, 'east');
      const others = [east, grid.step(square, 'south'), east && grid.step(east, 'south')];
      return others.every((other) => wet.has(other));
    };
    return water
      .filter(isLake)
      .map((square) => grid.centreOf(square))
      .map(({ x, y }) => d`M${x} ${y}h${SQUARE}v${SQUARE}h${-SQUARE}Z`)
      .join('');
  },
};
