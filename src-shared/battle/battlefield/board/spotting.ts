import { gridOf } from '../../../grid/grid';
import type { Square } from '../../../grid/square';
import {
  hasRoom,
  movedTo,
  placedUnits,
  sightBlockers,
  terrainUnder,
  unitsBeside,
  type Placed,
} from '../../movement/ground';
import { routeTo } from '../../movement/routes';
import { throughFog } from '../../state/fog';
import type { Unit } from '../../state/pieces';
import type { Situation } from '../../state/state';

// Who sees a concealed unit, and what that does to a move.

/** Anything is found by a neighbour. Further off, a real unit must have a clear view of it in the open. */
function sees(view: Situation, watcher: Placed, unit: Placed): boolean {
  const grid = gridOf(view.board);
  if (grid.distance(watcher.at, unit.at) <= 1) return true;
  if (watcher.dummy || terrainUnder(view, unit.at).cover > 0) return false;
  return (
    grid.range(watcher.at, unit.at) <= (view.sight ?? 0) &&
    sightBlockers(view, watcher, unit.at).length === 0
  );
}

/** Whether it is concealed, and stands where an enemy sees it. */
export function isSpotted(view: Situation, unit: Placed): boolean {
  return (
    unit.concealed !== undefined &&
    placedUnits(view).some((other) => other.side !== unit.side && sees(view, other, unit))
  );
}

export function spotted(view: Situation): Unit[] {
  return placedUnits(view).filter((unit) => isSpotted(view, unit));
}

/** A route is planned on what the unit's side knows, and ends where it runs into an enemy that was hidden. */
export function routeInFog(view: Situation, unit: Placed, to: Square): Square[] {
  const path = routeTo(throughFog(view, unit.side), unit, to) ?? [];
  const meets = (square: Square): boolean =>
    unitsBeside(view, movedTo(unit, square)).some(
      ({ side, concealed }) => side !== unit.side && concealed === 'hidden',
    );
  const halt = view.sight === undefined ? -1 : path.findIndex(meets);
  if (halt < 0) return path;
  return path.slice(
    0,
    path.findLastIndex((square, at) => at <= halt && hasRoom(view, unit, square)) + 1,
  );
}
