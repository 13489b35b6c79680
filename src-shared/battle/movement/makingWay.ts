// A unit may be put down by hand, in deploying or by an overrule, where a hidden one lies. To refuse
// that would give the hidden one away for nothing, so the newcomer is set down beside it instead.
import { gridOf } from '../../grid/grid';
import type { Square } from '../../grid/square';
import { bestOf } from '../../util/lists';
import type { Situation } from '../state/state';
import { fitsAmong, isClosedTo, unitsAt, type Sharer } from './ground';

/** The nearest empty square that the unit could stand on. Of those equally near, its own zone's come first. */
export function emptySquareNear(view: Situation, unit: Sharer, square: Square): Square | undefined {
  const grid = gridOf(view.board);
  const { zone } = view.setting.sides[unit.side];
  const empty = grid.all.filter(
    (one) => unitsAt(view, one).every(({ id }) => id === unit.id) && !isClosedTo(view, unit, one),
  );
  return bestOf(empty, (one) => Number(zone.includes(one)) - 2 * grid.distance(one, square));
}

/** Where a unit that is put on a square ends up. `undefined` if there is no room for it anywhere. */
export function setDownAt(view: Situation, unit: Sharer, square: Square): Square | undefined {
  return fitsAmong(view, unit, unitsAt(view, square))
    ? square
    : emptySquareNear(view, unit, square);
}
