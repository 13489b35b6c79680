import { gridOf } from '../../../grid/grid';
import type { Square } from '../../../grid/square';
import type { Shot } from '../../../rules/schema/effect';
import { placedUnits, sightBlockers } from '../../movement/ground';
import type { Plot, Situation } from '../../state/state';

export function isObserved(view: Situation, { side, square }: Plot): boolean {
  return placedUnits(view).some(
    (unit) => unit.side === side && sightBlockers(view, unit, square).length === 0,
  );
}

/** Long, short, left and right are as the gun sees them. `null` when the shot is lost. */
export function landingSquare(view: Situation, plot: Plot, shot: Shot | null): Square | null {
  if (shot === null || shot === 'onTarget' || shot === 'deviates') return plot.square;
  if (shot === 'lost') return null;
  const grid = gridOf(view.board);
  const { source } = plot;
  const long =
    source.kind === 'gun' && source.at
      ? grid.bearing(source.at, plot.square, source.facing)
      : grid.facingFrom(view.setting.sides[plot.side].edge);
  const ways = {
    long,
    short: grid.opposite(long),
    left: grid.turn(long, -1),
    right: grid.turn(long, 1),
  };
  return grid.step(plot.square, ways[shot]);
}
