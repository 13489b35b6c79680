import { standingOf, verdictAtTurnLimit } from '../../battle/fighting/victory';
import { movedTo, unitsBeside, type Placed } from '../../battle/movement/ground';
import type { Situation } from '../../battle/state/state';
import type { Order } from '../../rules/schema/order';
import { gainsByLeaving } from '../survey/aims';

/** However long the battle, patience is reckoned as if it had no more turns than this. */
const LONGEST_WAIT = 12;

/** A side that would win as things stand can wait for ever, unless its open troops are being beaten. */
function canWait(view: Situation, { side }: Placed): boolean {
  const { lostSp, breakPoint } = standingOf(view, side);
  if (lostSp >= breakPoint / 3) return false;
  const { winner } = verdictAtTurnLimit(view);
  const turns = Math.min(LONGEST_WAIT, view.setting.turnLimit);
  return winner === side || view.turn <= turns * (winner === null ? 0.5 : 0.25);
}

/** Whether an order is worth a hidden unit's showing itself. */
export function springsAmbush(view: Situation, unit: Placed, { deed, to }: Order): boolean {
  if (deed ?? gainsByLeaving(view, unit)) return true;
  const takes = view.objectives.some(({ square, holder }) => square === to && holder !== unit.side);
  // Where moving and fighting have stages of their own, a charge begins as a plain move.
  const charges =
    to !== undefined &&
    unitsBeside(view, movedTo(unit, to)).some(
      ({ side, concealed }) => side !== unit.side && !concealed,
    );
  return takes || charges || (to !== undefined && to !== unit.at && !canWait(view, unit));
}
