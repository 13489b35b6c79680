import type { Cell, Grid } from './grid';

/** The cheapest way to a cell. It leads back through `before` to a start, which has none. */
export interface Way {
  readonly cell: Cell;
  readonly cost: number;
  readonly steps: number;
  readonly before: Way | null;
}

/** What the ground is like for whoever crosses it. */
export interface Going {
  /** Of one step, and above 0. `Infinity` forbids it. */
  costOf(from: Cell, to: Cell): number;
  /** Whether entering a cell ends the move. A move may still start there. */
  stopsAt?(cell: Cell): boolean;
  /** The most that a way may cost. */
  budget?: number;
  mostSteps?: number;
}

/**
 * Dijkstra's search: the cheapest way from any of the starts to each cell within the budget,
 * cheapest first. Among equals the first found comes first and is kept, and neighbours are tried in
 * the order of the facings. Seeded battles depend on that order.
 */
export function findWays({ cells }: Grid, starts: readonly Cell[], going: Going): Way[] {
  const { budget = Number.MAX_VALUE, mostSteps = Infinity } = going;
  const cheapest = borrowCosts(cells.all.length);
  const queue: Way[] = [];
  for (const cell of starts) {
    if (cheapest[cell] !== 0) queue.push({ cell, cost: 0, steps: 0, before: null });
    cheapest[cell] = 0;
  }
  const ways: Way[] = [];
  for (let next = 0; next < queue.length; next++) {
    const way = queue[next] as Way;
    if (way.cost !== cheapest[way.cell]) continue;
    ways.push(way);
    if (way.cost >= budget || way.steps >= mostSteps) continue;
    if (way.before && going.stopsAt?.(way.cell)) continue;
    const beside = cells.neighbours(way.cell);
    for (let at = 0; at < beside.length; at++) {
      const cell = beside[at] as Cell;
      const toBeat = cheapest[cell] ?? Infinity;
      if (toBeat <= way.cost) continue;
      const cost = way.cost + going.costOf(way.cell, cell);
      if (cost > budget || cost >= toBeat) continue;
      cheapest[cell] = cost;
      enqueue(queue, { cell, cost, steps: way.steps + 1, before: way });
    }
  }
  for (const { cell } of ways) cheapest[cell] = Infinity;
  spareCosts = cheapest;
  return ways;
}

/**
 * As `findWays`, but as the board counts diagonals. Where they alternate, each is searched as half a
 * point dearer, and a way with an odd number of them is then given that half back.
 */
export function findMoves(grid: Grid, start: Cell, going: Going & { budget: number }): Way[] {
  if (!grid.isAlternating) return findWays(grid, [start], going);
  const extra = (from: Cell, to: Cell): number =>
    grid.sides.some((side) => grid.cells.step(from, side) === to) ? 0 : 0.5;
  const halves = ({ cell, before }: Way): number =>
    before ? halves(before) + extra(before.cell, cell) : 0;
  const costOf = (from: Cell, to: Cell): number => going.costOf(from, to) + extra(from, to);
  return findWays(grid, [start], { ...going, costOf, budget: going.budget + 0.5 })
    .map((way) => ({ ...way, cost: way.cost - (halves(way) % 1) }))
    .filter(({ cost }) => cost <= going.budget);
}

/** Most searches visit a few cells of thousands, so each hands its table on, wiped, to the next. */
let spareCosts: Float64Array | null = null;

function borrowCosts(size: number): Float64Array {
  const spare = spareCosts;
  spareCosts = null;
  return spare && spare.length >= size ? spare : new Float64Array(size).fill(Infinity);
}

/** A new way is nearly always the dearest so far, so sorting it in from the back beats a heap. */
function enqueue(queue: Way[], way: Way): void {
  let at = queue.length;
  for (let last = queue[at - 1]; last && last.cost > way.cost; last = queue[--at - 1]) {
    queue[at] = last;
  }
  queue[at] = way;
}

/** The cost of reaching each cell of the board, by cell; `Infinity` where there is no way. */
export function costsFrom(grid: Grid, starts: readonly Cell[], going: Going): Float32Array {
  const costs = new Float32Array(grid.all.length).fill(Infinity);
  for (const { cell, cost } of findWays(grid, starts, going)) costs[cell] = cost;
  return costs;
}

const OPEN_GROUND: Going = { costOf: () => 1 };

/** The distance to each cell from the nearest of the starts, whatever lies between. */
export function stepsFrom(grid: Grid, starts: readonly Cell[]): Float32Array {
  return costsFrom(grid, starts, OPEN_GROUND);
}

/** The cells that a way enters, in order. The start is not one of them. */
export function cellsAlong({ cell, before }: Way): Cell[] {
  return before ? [...cellsAlong(before), cell] : [];
}

export function enters({ cell, before }: Way, sought: Cell): boolean {
  return before !== null && (cell === sought || enters(before, sought));
}
