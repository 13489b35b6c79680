import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Grid, gridOf } from '#shared/grid/grid';
import { type Going, cellsAlong, costsFrom, enters, findWays, stepsFrom } from '#shared/grid/paths';
import { GRIDS } from '#shared/grid/square';

const SEEDED = { seed: 6, numRuns: 150 };

const searches = fc
  .record({ columns: fc.integer({ min: 4, max: 9 }), rows: fc.integer({ min: 4, max: 9 }) })
  .chain((size) => {
    const count = size.columns * size.rows;
    const each = <T>(...values: T[]) =>
      fc.array(fc.constantFrom(...values), { minLength: count, maxLength: count });
    return fc.record({
      size: fc.constant(size),
      starts: fc.array(fc.nat(count - 1), { maxLength: 3 }),
      entering: each(0.5, 1, 1, 1.5, 4, Infinity),
      leaving: each(0, 0, 2),
      stops: each(false, false, false, true),
      budget: fc.option(fc.nat(12), { nil: undefined }),
    });
  })
  .map(({ size, starts, entering, leaving, stops, budget }) => {
    const going: Going = {
      costOf: (from, to) => leaving[from] + entering[to],
      stopsAt: (cell) => stops[cell],
      budget,
    };
    return { size, starts, going };
  });

/** Tries every step from every cell until nothing gets cheaper. */
function plainSearch({ cells }: Grid, starts: number[], going: Going): number[] {
  const costs = cells.all.map((cell) => (starts.includes(cell) ? 0 : Infinity));
  for (let changed = true; changed;) {
    changed = false;
    for (const from of cells.all) {
      if (going.stopsAt?.(from) && !starts.includes(from)) continue;
      for (const to of cells.neighbours(from)) {
        const cost = costs[from] + going.costOf(from, to);
        if (cost >= costs[to] || cost > (going.budget ?? Infinity)) continue;
        costs[to] = cost;
        changed = true;
      }
    }
  }
  return costs;
}

test('it reaches the same cells at the same costs as a plain search', () => {
  fc.assert(
    fc.property(searches, ({ size, starts, going }) => {
      const grid = gridOf(size);
      expect([...costsFrom(grid, starts, going)]).toEqual(plainSearch(grid, starts, going));
    }),
    SEEDED,
  );
});

test.each(GRIDS)('on %s, the steps from some cells are the distance to the nearest', (kind) => {
  const grid = gridOf({ columns: 7, rows: 6, grid: kind });
  const { all, distance } = grid.cells;
  const starts = [3, 22, 41];
  const nearest = all.map((cell) => Math.min(...starts.map((start) => distance(start, cell))));
  expect([...stepsFrom(grid, starts)]).toEqual(nearest);
});

test('it gives each cell once, cheapest first, by a way that can be walked at that cost', () => {
  fc.assert(
    fc.property(searches, ({ size, starts, going }) => {
      const grid = gridOf(size);
      const ways = findWays(grid, starts, going);
      expect(new Set(ways.map(({ cell }) => cell)).size).toBe(ways.length);
      expect(ways).toEqual(ways.toSorted((a, b) => a.cost - b.cost));
      const isWalkable = ({ cell, cost, before }: (typeof ways)[number]): boolean =>
        before === null
          ? cost === 0 && starts.includes(cell)
          : grid.cells.neighbours(before.cell).includes(cell) &&
            cost === before.cost + going.costOf(before.cell, cell) &&
            (before.before === null || !going.stopsAt?.(before.cell)) &&
            ways.includes(before);
      expect(ways.every(isWalkable)).toBe(true);
    }),
    SEEDED,
  );
});

test('of two equal ways it keeps the one that sets off by the earlier facing', () => {
  const grid = gridOf({ columns: 4, rows: 4 });
  const ways = findWays(grid, [grid.cellOf('B2')], { costOf: () => 1, budget: 2 });
  const way = ways.find(({ cell }) => cell === grid.cellOf('C3'))!;
  expect(cellsAlong(way).map(grid.squareOf)).toEqual(['C2', 'C3']);
  const entered = ['B2', 'C2', 'B3', 'C3'].filter((square) => enters(way, grid.cellOf(square)));
  expect(entered).toEqual(['C2', 'C3']);
});

test('a search is not upset by one inside it, or by one that threw', () => {
  const grid = gridOf({ columns: 5, rows: 4 });
  const open = { costOf: () => 1 };
  const distances = grid.cells.all.map((cell) => grid.cells.distance(0, cell));
  const broken = (_from: number, to: number) => (to < 7 ? 1 : expect.unreachable());
  expect(() => findWays(grid, [0], { costOf: broken })).toThrow();
  const nested = (from: number, to: number) => costsFrom(grid, [from], open)[to];
  expect([...costsFrom(grid, [0], { costOf: nested })]).toEqual(distances);
});
