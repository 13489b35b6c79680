import { standingOf, verdictAtTurnLimit } from '../../battle/fighting/victory';
import { movedTo, placedUnits, unitsBeside, type Placed } from '../../battle/movement/ground';
import type { Situation } from '../../battle/state/state';
import { gridOf } from '../../grid/grid';
import type { Square } from '../../grid/square';
import type { Order } from '../../rules/schema/order';
import { gainsByLeaving } from '../survey/aims';
import { standingOrderOf } from '../survey/standingOrders';

/** However long the battle, patience is reckoned as if it had no more turns than this. */
const LONGEST_WAIT = 12;

/** Unless its open troops are being beaten, a side can wait for ever if it is winning or was told to. */
function canWait(view: Situation, unit: Placed): boolean {
  const { side } = unit;
  const { lostSp, breakPoint } = standingOf(view, side);
  if (lostSp >= breakPoint / 3) return false;
  const order = standingOrderOf(view, unit);
  if (order === 'hold' || order === 'delay') return true;
  const { winner } = verdictAtTurnLimit(view);
  const turns = Math.min(LONGEST_WAIT, view.setting.turnLimit);
  return winner === side || view.turn <= turns * (winner === null ? 0.5 : 0.25);
}

/** Whether a move is away from the enemies in view and the objectives that its side lacks. */
function drawsBack(view: Situation, { side, at }: Placed, to: Square): boolean {
  const grid = gridOf(view.board);
  const aims = [
    ...placedUnits(view).flatMap((one) => (one.side === side ? [] : one.at)),
    ...view.objectives.flatMap(({ holder, square }) => (holder === side ? [] : square)),
  ];
  const gapFrom = (square: Square): number =>
    Math.min(...aims.map((aim) => grid.distance(square, aim)));
  return aims.length > 0 && gapFrom(to) > gapFrom(at);
}

/** Whether an order is worth a hidden unit's showing itself. */
export function springsAmbush(view: Situation, unit: Placed, { deed, to }: Order): boolean {
  if (deed ?? gainsByLeaving(view, unit)) return true;
  if (to === undefined) return false;
  const takes = view.objectives.some(({ square, holder }) => square === to && holder !== unit.side);
  // Where moving and fighting have stages of their own, a charge begins as a plain move.
  const charges = unitsBeside(view, movedTo(unit, to)).some(
    ({ side, concealed }) => side !== unit.side && !concealed,
  );
  return takes || charges || (to !== unit.at && !canWait(view, unit) && !drawsBack(view, unit, to));
}
