import { gridOf, type Cell, type Grid } from '../../grid/grid';
import { isOnEdge } from '../../grid/layout';
import { cellsAlong, findMoves, findWays, type Way } from '../../grid/paths';
import type { Square } from '../../grid/square';
import { allowsSharing } from '../../rules/schema/movement';
import { costToEnter } from '../../rules/schema/ruleset';
import { getOrCompute } from '../../util/memoize';
import type { BattleEvent, EventOf } from '../state/events';
import { revealEvents } from '../state/fog';
import type { Situation, Unit } from '../state/state';
import { initiativeOf, markersOf, typeOf } from '../state/units';
import {
  fitsAmong,
  hasRoom,
  indexBoard,
  isClosedTo,
  joinersOf,
  terrainIn,
  unitsAt,
  unitsIn,
  type BoardIndex,
  type Placed,
} from './ground';
import { isInEnemyZone, isLocked, isStuckIn } from './zones';

/** Each square that a unit can move to, with the squares that it enters on the way. */
export type Routes = Map<Square, Square[]>;

function mostStepsOf(view: Situation, unit: Placed): number {
  let most = isLocked(view, unit) ? 0 : isStuckIn(view, unit) ? 1 : Infinity;
  for (const { moveLimit } of markersOf(view, unit)) most = Math.min(most, moveLimit ?? most);
  return most;
}

/** Whether entering a cell ends a unit's move, by its terrain or by an enemy's zone. */
function endsMove(index: BoardIndex, { side }: Unit, cell: Cell): boolean {
  if (terrainIn(index, cell).movement === 'stops') return true;
  return index.source.ruleset.movement.zoneEffect !== 'nothing' && isInEnemyZone(index, side, cell);
}

function searchWays(view: Situation, index: BoardIndex, unit: Placed): Way[] {
  const { move, traits } = typeOf(view, unit);
  const rules = view.ruleset.movement;
  const start = index.grid.cellOf(unit.at);
  const mostSteps = mostStepsOf(view, unit);
  const isShared = allowsSharing(rules);
  const fits = (cell: Cell): boolean =>
    !index.occupants[cell] || (isShared && fitsAmong(view, unit, unitsIn(index, cell)));
  const isPassable = (cell: Cell): boolean =>
    fits(cell) || (rules.throughFriends && index.occupants[cell]?.side === unit.side);

  const keepingTo = (roadBonus: number): Way[] =>
    findMoves(index.grid, start, {
      costOf(_from, to) {
        const terrain = terrainIn(index, to);
        return terrain.roadBonus >= roadBonus && isPassable(to)
          ? costToEnter(terrain, traits)
          : Infinity;
      },
      stopsAt: (cell) => endsMove(index, unit, cell),
      budget: move + roadBonus,
      mostSteps,
    });

  const ways = keepingTo(0);
  // A move is wholly on a road only if it starts on one.
  for (let bonus = 1; move > 0 && bonus <= terrainIn(index, start).roadBonus; bonus++) {
    const reached = new Set(ways.map(({ cell }) => cell));
    ways.push(...keepingTo(bonus).filter(({ cell }) => !reached.has(cell)));
  }
  return rules.throughFriends ? ways.filter(({ cell }) => cell === start || fits(cell)) : ways;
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
  const { grid } = indexBoard(view);
  const isFree = (cell: Cell): boolean => hasRoom(view, unit, grid.squareOf(cell));
  const isOpen = (cell: Cell): boolean => !isClosedTo(view, unit, grid.squareOf(cell));
  const [nearest] = findWays(grid, [grid.cellOf(entry)], {
    costOf: (_from, to) => (isOpen(to) ? 1 : Infinity),
    stopsAt: isFree,
  })
    .filter(({ cell }) => isOpen(cell) && isFree(cell))
    .sort((a, b) => a.cost - b.cost || a.cell - b.cell);
  return nearest && grid.squareOf(nearest.cell);
}

/** Whether a unit that moves to a square would be on a marked edge, with the Move left to step off it. */
export function canLeaveFrom(view: Situation, unit: Placed, square: Square): boolean {
  const index = indexBoard(view);
  const way = waysOf(view, unit).find(({ cell }) => index.grid.squareOf(cell) === square);
  if (!way || !isAtExit(view, unit, square)) return false;
  const isHalted = way.before !== null && endsMove(index, unit, way.cell);
  return (
    !isHalted && way.steps < mostStepsOf(view, unit) && way.cost + 1 <= typeOf(view, unit).move
  );
}

export function isAtExit({ setting, board }: Situation, { side }: Unit, square: Square): boolean {
  return setting.sides[side].exit?.edges.some((edge) => isOnEdge(board, square, edge)) ?? false;
}

interface Mover {
  unit: Placed;
  /** The squares that it would enter. There was room on the last before anything moved. */
  path: readonly Square[];
}

/**
 * How far along its path each mover gets. Where too many end on one square, the highest Initiatives
 * get it, and none of those that tie for the last room. The others stop at the last free square before it.
 */
export function settleClashes(view: Situation, movers: readonly Mover[]): Square[][] {
  const all = movers.map(({ unit, path }) => ({
    unit,
    initiative: initiativeOf(view, unit),
    path: [...path],
  }));
  const fitsAfter = (unit: Placed, square: Square, rivals: typeof all): boolean =>
    fitsAmong(view, unit, [...unitsAt(view, square), ...rivals.map((one) => one.unit)]);
  for (;;) {
    const claims = new Map<Square, typeof all>();
    for (const one of all) {
      const end = one.path.at(-1);
      if (end) getOrCompute(claims, end, () => []).push(one);
    }
    const losers: typeof all = [];
    for (const [square, rivals] of claims) {
      if (rivals.length === 1) continue;
      const beaten = rivals.filter(
        ({ unit, initiative }) =>
          !fitsAfter(
            unit,
            square,
            rivals.filter((other) => other.initiative >= initiative),
          ),
      );
      claims.set(
        square,
        rivals.filter((one) => !beaten.includes(one)),
      );
      losers.push(...beaten);
    }
    if (losers.length === 0) return all.map(({ path }) => path);
    for (const { unit, path } of losers) {
      const isTaken = (end?: Square): boolean =>
        end !== undefined && !fitsAfter(unit, end, claims.get(end) ?? []);
      do path.pop();
      while (isTaken(path.at(-1)));
    }
  }
}

/** The commanders that have joined a unit go with it, unless they have orders of their `own`. */
export function carryEvents(
  view: Situation,
  unit: Placed,
  path: Square[],
  own: readonly string[] = [],
): BattleEvent[] {
  return joinersOf(view, unit)
    .filter(({ id }) => !own.includes(id))
    .map(({ id, at, facing }) => ({
      type: 'moved',
      unit: id,
      from: at,
      cause: 'carried',
      path,
      facing,
    }));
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
  isRemembered = false,
): BattleEvent[] {
  const move: EventOf<'moved'> = {
    type: 'moved',
    unit: unit.id,
    from: unit.at,
    cause,
    path,
    facing,
  };
  if (isRemembered) move.remembered = true;
  const events: BattleEvent[] = [move];
  const prize = view.objectives.find(({ square }) => square === path.at(-1));
  if (prize && prize.holder !== unit.side) {
    // Only a real unit can take one, so trying to shows which it is.
    events.push(...revealEvents([{ ...unit, at: prize.square }]));
    if (!unit.dummy)
      events.push({ type: 'objectiveTaken', unit: unit.id, side: unit.side, square: prize.square });
  }
  return events;
}
