import { isPlaced } from '../../battle/movement/ground';
import { ordersWait } from '../../battle/sequences/declaring';
import { readyUnits } from '../../battle/sequences/sequences';
import type { Action } from '../../battle/state/actions';
import type { Order } from '../../rules/schema/order';
import { assertDefined } from '../../util/result';
import { explained, NOTHING_LEFT, nothingWorthDoing, type Player } from '../player';
import { orderFor, withFriends } from '../survey/attacks';
import { ableToAct, isRationed } from '../survey/leeway';
import { piecesOf } from '../survey/roles';
import { Activations, type Judged } from './activations';
import { Appraisal } from './appraisal';
import { nextBid } from './budget';
import type { Doctrine } from './doctrine';
import { nextPiece } from './precedence';
import { nextPart } from './teamwork';
import { why } from './why';

/** With the friends that it counts on. Where orders wait, each declares its own attack. */
function withTeam({ actual }: Appraisal, order: Order, { option: { attack } }: Judged): Order {
  if (!order.deed || !attack || attack.helpers.length === 0 || ordersWait(actual)) return order;
  const joining = attack.helpers.filter(({ kind }) => kind !== null);
  const ids = joining.map((one) => one.position.unit.id);
  return withFriends(actual, order, ids);
}

/** Picks the unit whose turn it should be, which is first any that a team needs, then weighs everything that the unit could do. */
export function veteran(doctrine: Doctrine, givesReasons = true): Player {
  return (view, chance) => {
    const ready = piecesOf(view, readyUnits(view).filter(isPlaced));
    if (!ready[0]) return NOTHING_LEFT;
    const appraisal = new Appraisal(view, ready[0].unit.side, doctrine);
    const give = (alone: Order, activations: Activations, judged: Judged): Action => {
      const order = withTeam(appraisal, alone, judged);
      if (!givesReasons) return { type: 'order', order };
      return explained(view, order, why(appraisal, activations.chosen(judged), order));
    };
    if (isRationed(view, ready)) {
      const bid = nextBid(appraisal, ableToAct(view, ready), chance);
      return bid ? give(bid.order, bid.bidder.activations, bid.judged) : nothingWorthDoing(view);
    }
    const part = nextPart(appraisal, ready);
    const piece = part?.piece ?? nextPiece(appraisal, ready, chance) ?? ready[0];
    const activations = new Activations(appraisal, piece, chance, part);
    const judged = assertDefined(activations.best(), 'an option');
    return give(orderFor(judged.option.position, judged.option.deed), activations, judged);
  };
}
