import { neighbours, step } from '../../grid/facing';
import type { Square } from '../../grid/square';
import type { BattleEvent } from '../state/events';
import type { Situation } from '../state/state';
import { markersOf, typeOf } from '../state/units';
import { type Placed, isClosedTo, terrainAt, unitAt } from './ground';

/** Each square that a unit can move to, with the squares that it enters on the way. */
export type Routes = Map<Square, Square[]>;

function isInFrontOfEnemy(view: Situation, unit: Placed, square: Square): boolean {
  return neighbours(view.board, square).some((beside) => {
    const other = unitAt(view, beside);
    return other && other.side !== unit.side && step(view.board, beside, other.facing) === square;
  });
}

export function isStuckIn(view: Situation, unit: Placed): boolean {
  return view.ruleset.switches.stuckIn && isInFrontOfEnemy(view, unit, unit.at);
}

function explore(view: Situation, unit: Placed, steps: number, roadBonus: number): Routes {
  const routes: Routes = new Map();
  let frontier = [unit.at];
  for (let taken = 0; taken < steps && frontier.length > 0; taken++) {
    const reached: Square[] = [];
    for (const from of frontier) {
      for (const to of neighbours(view.board, from)) {
        if (to === unit.at || routes.has(to) || unitAt(view, to)) continue;
        const terrain = terrainAt(view, to);
        if (terrain.roadBonus < roadBonus || isClosedTo(view, unit, to)) continue;
        routes.set(to, [...(routes.get(from) ?? []), to]);
        if (terrain.movement !== 'stops' && !isInFrontOfEnemy(view, unit, to)) reached.push(to);
      }
    }
    frontier = reached;
  }
  return routes;
}

export function routesOf(view: Situation, unit: Placed): Routes {
  const { move } = typeOf(view, unit);
  const limits = markersOf(view, unit).map(({ moveLimit }) => moveLimit ?? Infinity);
  const limit = Math.min(isStuckIn(view, unit) ? 1 : Infinity, ...limits);
  const routes = explore(view, unit, Math.min(move, limit), 0);
  if (move === 0) return routes;
  // A move is wholly on a road only if it starts on one.
  for (let bonus = 1; bonus <= terrainAt(view, unit.at).roadBonus; bonus++) {
    for (const [to, path] of explore(view, unit, Math.min(move + bonus, limit), bonus)) {
      if (!routes.has(to)) routes.set(to, path);
    }
  }
  return routes;
}

/** A move of the unit's own, which takes any objective that it ends on. */
export function moveEvents(
  view: Situation,
  unit: Placed,
  move: Pick<Extract<BattleEvent, { type: 'moved' }>, 'cause' | 'path' | 'facing'>,
): BattleEvent[] {
  const events: BattleEvent[] = [{ type: 'moved', unit: unit.id, from: unit.at, ...move }];
  const prize = view.objectives.find(({ square }) => square === move.path.at(-1));
  if (prize && prize.holder !== unit.side) {
    events.push({ type: 'objectiveTaken', unit: unit.id, side: unit.side, square: prize.square });
  }
  return events;
}
