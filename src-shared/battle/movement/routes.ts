import type { Facing } from '../../grid/facing';
import { type Cell, type Grid, gridOf } from '../../grid/grid';
import { type Way, cellsAlong, findWays } from '../../grid/paths';
import type { Square } from '../../grid/square';
import { bars } from '../../rules/schema/ruleset';
import type { Side } from '../../rules/schema/side';
import { getOrCompute } from '../../util/memoize';
import type { BattleEvent } from '../state/events';
import type { Situation, Unit } from '../state/state';
import { canFallBack, markersOf, typeOf } from '../state/units';
import { type BoardIndex, type Placed, indexBoard, isClosedTo, terrainIn } from './ground';

/** Each square that a unit can move to, with the squares that it enters on the way. */
export type Routes = Map<Square, Square[]>;

function isInFrontOfEnemy(
  { grid: { cells }, occupants }: BoardIndex,
  side: Side,
  cell: Cell,
): boolean {
  for (const beside of cells.neighbours(cell)) {
    const other = occupants[beside];
    if (other && other.side !== side && cells.step(beside, other.facing) === cell) return true;
  }
  return false;
}

export function isStuckIn(view: Situation, { side, at }: Placed): boolean {
  if (!view.ruleset.switches.stuckIn) return false;
  const index = indexBoard(view);
  return isInFrontOfEnemy(index, side, index.grid.cellOf(at));
}

function searchWays(view: Situation, index: BoardIndex, unit: Placed): Way[] {
  const { move, traits } = typeOf(view, unit);
  const start = index.grid.cellOf(unit.at);
  let limit = isStuckIn(view, unit) ? 1 : Infinity;
  for (const { moveLimit } of markersOf(view, unit)) limit = Math.min(limit, moveLimit ?? limit);

  const keepingTo = (roadBonus: number): Way[] =>
    findWays(index.grid, [start], {
      costOf(_from, to) {
        const terrain = terrainIn(index, to);
        const isOpen = terrain.roadBonus >= roadBonus && !bars(terrain, traits);
        return isOpen && !index.occupants[to] ? 1 : Infinity;
      },
      stopsAt: (cell) =>
        terrainIn(index, cell).movement === 'stops' || isInFrontOfEnemy(index, unit.side, cell),
      budget: Math.min(move + roadBonus, limit),
    });

  const ways = keepingTo(0);
  // A move is wholly on a road only if it starts on one.
  for (let bonus = 1; move > 0 && bonus <= terrainIn(index, start).roadBonus; bonus++) {
    const reached = new Set(ways.map(({ cell }) => cell));
    ways.push(...keepingTo(bonus).filter(({ cell }) => !reached.has(cell)));
  }
  return ways;
}

/** A way to each cell where a unit can end its move. The first is to stay where it is. */
export function waysOf(view: Situation, unit: Placed): readonly Way[] {
  const index = indexBoard(view);
  return getOrCompute(index.ways, unit, () => searchWays(view, index, unit));
}

function squaresAlong(grid: Grid, way: Way): Square[] {
  return cellsAlong(way).map((cell) => grid.squareOf(cell));
}

export function routesOf(view: Situation, unit: Placed): Routes {
  const grid = gridOf(view.board);
  const moves = waysOf(view, unit).slice(1);
  return new Map(moves.map((way) => [grid.squareOf(way.cell), squaresAlong(grid, way)]));
}

/** The squares that a unit enters on its way to one; `null` if it cannot get there. */
export function routeTo(view: Situation, unit: Placed, to: Square): Square[] | null {
  if (to === unit.at) return [];
  const grid = gridOf(view.board);
  const way = waysOf(view, unit).find(({ cell }) => grid.squareOf(cell) === to);
  return way ? squaresAlong(grid, way) : null;
}

/**
 * Where a reinforcement comes on: the free square nearest to its entry, walking past other units but
 * round closed ground. Of squares equally near, it takes the first in reading order.
 */
export function nearestFree(view: Situation, unit: Unit, entry: Square): Square | undefined {
  const { grid, occupants } = indexBoard(view);
  const isOpen = (cell: Cell): boolean => !isClosedTo(view, unit, grid.squareOf(cell));
  const [nearest] = findWays(grid, [grid.cellOf(entry)], {
    costOf: (_from, to) => (isOpen(to) ? 1 : Infinity),
    stopsAt: (cell) => !occupants[cell],
  })
    .filter(({ cell }) => isOpen(cell) && !occupants[cell])
    .sort((a, b) => a.cost - b.cost || a.cell - b.cell);
  return nearest && grid.squareOf(nearest.cell);
}

/** The next square of a fall-back, if the unit could enter it were it empty. */
export function stepBack(
  view: Situation,
  unit: Unit,
  from: Square,
  away: Facing | null,
): Square | null {
  const square = away && gridOf(view.board).step(from, away);
  return square && canFallBack(view, unit) && !isClosedTo(view, unit, square) ? square : null;
}

interface Mover {
  initiative: number;
  /** The squares that it would enter. Nobody else can be heading for the one that it starts on. */
  path: readonly Square[];
}

/**
 * How far along its path each mover gets. A square that several end on goes to the one with the
 * highest Initiative, or to none on a tie; the others stop at the last free square before it.
 */
export function settleClashes(movers: readonly Mover[]): Square[][] {
  const all = movers.map(({ initiative, path }) => ({ initiative, path: [...path] }));
  for (;;) {
    const claims = new Map<Square | undefined, typeof all>();
    for (const one of all) getOrCompute(claims, one.path.at(-1), () => []).push(one);
    claims.delete(undefined);
    const losers: typeof all = [];
    for (const [square, rivals] of claims) {
      if (rivals.length === 1) continue;
      const beaten = rivals.filter((one) =>
        rivals.some((other) => other !== one && other.initiative >= one.initiative),
      );
      if (beaten.length === rivals.length) claims.delete(square);
      losers.push(...beaten);
    }
    if (losers.length === 0) return all.map(({ path }) => path);
    for (const { path } of losers) {
      do path.pop();
      while (claims.has(path.at(-1)));
    }
  }
}

/** A move of the unit's own, which takes any objective that it ends on. */
export function moveEvents(
  view: Situation,
  unit: Placed,
  {
    cause,
    path,
    facing,
  }: Pick<Extract<BattleEvent, { type: 'moved' }>, 'cause' | 'path' | 'facing'>,
): BattleEvent[] {
  const events: BattleEvent[] = [
    { type: 'moved', unit: unit.id, from: unit.at, cause, path, facing },
  ];
  const prize = view.objectives.find(({ square }) => square === path.at(-1));
  if (prize && prize.holder !== unit.side) {
    events.push({ type: 'objectiveTaken', unit: unit.id, side: unit.side, square: prize.square });
  }
  return events;
}
