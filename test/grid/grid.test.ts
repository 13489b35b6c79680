import { ARCS, EDGES } from '#shared/grid/facing';
import { gridOf, type Grid } from '#shared/grid/grid';
import { advanceFrom, isOnEdge, lineBetween, mirrored, nextTowards } from '#shared/grid/layout';
import { GRIDS, type GridSize, type Square } from '#shared/grid/square';
import { LIMITS } from '#shared/util/limits';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sweepSize } from '../support/sweep';

/** What a board says to choose each kind of grid. */
const KINDS = Object.fromEntries(GRIDS.map((grid) => [grid, { grid }]));

interface Case {
  board: GridSize;
  grid: Grid;
  a: Square;
  b: Square;
  c: Square;
}

describe.each(Object.entries(KINDS))('on %s', (_, choice) => {
  /** Tries a rule on three squares of each of many boards, most of them small enough to be crowded. */
  function always(title: string, rule: (one: Case) => void): void {
    const length = fc.constantFrom(LIMITS.smallestBoard, 4, 5, 6, 9, 12, LIMITS.largestBoard);
    const cases = fc.record({ columns: length, rows: length }).chain((size) => {
      const square = fc.constantFrom(...gridOf({ ...size, ...choice }).all);
      return fc.tuple(fc.constant({ ...size, ...choice }), square, square, square);
    });
    const property = fc.property(cases, ([board, a, b, c]) =>
      rule({ board, grid: gridOf(board), a, b, c }),
    );
    test(title, () => fc.assert(property, { seed: 1, numRuns: sweepSize(100), unbiased: true }));
  }

  always('distance is a metric', ({ grid, a, b, c }) => {
    expect(grid.distance(a, a)).toBe(0);
    expect(grid.distance(a, b) > 0).toBe(a !== b);
    expect(grid.distance(a, b)).toBe(grid.distance(b, a));
    expect(grid.distance(a, c)).toBeLessThanOrEqual(grid.distance(a, b) + grid.distance(b, c));
  });

  always(
    'neighbours are the squares one step away, and each step can be retraced',
    ({ grid, a }) => {
      const near = grid.all.filter((square) => grid.distance(a, square) === 1);
      expect(grid.neighbours(a).toSorted()).toEqual(near.toSorted());
      for (const facing of grid.facings) {
        const next = grid.step(a, facing);
        if (next === null) continue;
        expect(grid.step(next, grid.opposite(facing))).toBe(a);
        expect(grid.bearing(a, next, grid.turn(facing, 1))).toBe(facing);
      }
    },
  );

  always('sight is symmetric, and its ends never block it', ({ board, grid, a, b, c }) => {
    const blocks = (square: Square) => ((grid.cellOf(square) + 1) * (grid.cellOf(c) + 7)) % 97 < 20;
    const [there, back] = [grid.blockers(a, b, blocks), grid.blockers(b, a, blocks)];
    expect(there.length > 0).toBe(back.length > 0);
    expect(there.every(blocks)).toBe(true);
    expect(grid.blockers(a, b, (square) => square === a || square === b)).toEqual([]);
    // Along the rim of a board of hexes, a line may have a hex on only one side.
    const isRim =
      grid.shape !== 'square' &&
      EDGES.some((edge) => [a, b].every((end) => isOnEdge(board, end, edge)));
    if (grid.distance(a, b) > 1 && !isRim) expect(grid.blockers(a, b, () => true)).not.toEqual([]);
  });

  always(
    'the arcs share out the board, with the front ahead and the rear behind',
    ({ grid, a }) => {
      const others = grid.all.filter((square) => square !== a);
      for (const facing of grid.facings) {
        const arcs = ARCS.flatMap((arc) =>
          others.filter((to) => grid.arcOf(a, facing, to) === arc),
        );
        expect(arcs).toHaveLength(others.length);
        const facingAway = grid.opposite(facing);
        const behind = others.filter((to) => grid.arcOf(a, facing, to) === 'rear');
        expect(behind.every((to) => grid.arcOf(a, facingAway, to) === 'front')).toBe(true);
        expect([grid.arcFrom(facing, facing), grid.arcFrom(facing, facingAway)]).toEqual([
          'front',
          'rear',
        ]);
      }
    },
  );

  always('a unit that faces along a bearing has the square in front', ({ grid, a, b }) => {
    for (const tie of grid.facings) expect(grid.arcOf(a, grid.bearing(a, b, tie), b)).toBe('front');
  });

  always('a square lies under its centre and just inside each corner', ({ grid, a }) => {
    const centre = grid.centreOf(a);
    expect(grid.squareUnder(centre)).toBe(a);
    for (const { x, y } of grid.outline) {
      const under = (share: number) =>
        grid.squareUnder({ x: centre.x + x * share, y: centre.y + y * share });
      expect(under(0.99)).toBe(a);
      expect(under(1.01)).not.toBe(a);
    }
    expect(grid.squareUnder({ x: centre.x, y: -1 })).toBeNull();
    expect(grid.squareUnder({ x: grid.extent.width + 1, y: centre.y })).toBeNull();
  });

  always('a facing is drawn pointing at the square that it steps to', ({ grid, a }) => {
    for (const facing of grid.facings) {
      const next = grid.step(a, facing);
      if (next === null) continue;
      const [from, to] = [grid.centreOf(a), grid.centreOf(next)];
      const degrees = (Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI;
      expect((degrees + 360) % 360).toBeCloseTo(grid.angleOf(facing));
    }
  });

  always('cells give the same answers as names', ({ grid, a, b, c }) => {
    const { cells, cellOf, squareOf } = grid;
    const [from, to] = [cellOf(a), cellOf(b)];
    expect(grid.all[from]).toBe(a);
    expect(cells.distance(from, to)).toBe(grid.distance(a, b));
    expect(cells.neighbours(from).map(squareOf)).toEqual(grid.neighbours(a));
    expect(cells.blockers(from, to, (cell) => cell >= cellOf(c)).map(squareOf)).toEqual(
      grid.blockers(a, b, (square) => cellOf(square) >= cellOf(c)),
    );
    for (const facing of grid.facings) {
      expect(cells.arcOf(from, facing, to)).toBe(grid.arcOf(a, facing, b));
      expect(cells.bearing(from, to, facing)).toBe(grid.bearing(a, b, facing));
      expect(grid.all[cells.step(from, facing) ?? -1] ?? null).toBe(grid.step(a, facing));
    }
  });

  always('a drawn line runs from end to end with no gap', ({ board, grid, a, b }) => {
    const line = lineBetween(board, a, b);
    expect([line[0], line.at(-1)]).toEqual([a, b]);
    expect(line.slice(1).every((next, at) => grid.neighbours(line[at]!).includes(next))).toBe(true);
  });

  always(
    'an army steps away from its own edge, and the far side mirrors it',
    ({ board, grid, a }) => {
      expect(mirrored(board, mirrored(board, a))).toBe(a);
      expect(advanceFrom('north', a) + advanceFrom('north', mirrored(board, a))).toBe(
        board.rows - 1,
      );
      for (const edge of EDGES) {
        const next = grid.step(a, grid.facingFrom(edge));
        if (next !== null) expect(advanceFrom(edge, next) - advanceFrom(edge, a)).toBe(1);
      }
    },
  );

  test('the arrow keys reach every square', () => {
    const board = { columns: 7, rows: 5, ...choice };
    const reached = new Set(['A1']);
    for (const square of reached)
      for (const edge of EDGES) reached.add(nextTowards(board, square, edge));
    expect([...reached].toSorted()).toEqual(gridOf(board).all.toSorted());
  });
});

test('boards of one size share a grid, and no others do', () => {
  const grid = gridOf({ columns: 5, rows: 4 });
  expect(gridOf({ columns: 5, rows: 4 })).toBe(grid);
  expect(gridOf({ columns: 4, rows: 5 })).not.toBe(grid);
});

test('a square off the board has no cell and no neighbours', () => {
  const grid = gridOf({ columns: 5, rows: 4 });
  expect(['E4', 'F4', 'E5', 'e4', ''].filter(grid.has)).toEqual(['E4']);
  expect([grid.neighbours('F4'), grid.step('F4', 'west')]).toEqual([[], null]);
  expect(() => grid.cellOf('F4')).toThrow('F4 on the board');
});
