import { isPlaced } from '../../battle/movement/ground';
import { ordersWait } from '../../battle/sequences/declaring';
import { readyUnits } from '../../battle/sequences/sequences';
import type { Action } from '../../battle/state/actions';
import type { Situation } from '../../battle/state/state';
import type { Chance } from '../../dice/generator';
import type { Order } from '../../rules/schema/order';
import { assertDefined } from '../../util/result';
import { explained, NOTHING_LEFT, nothingWorthDoing, type Player } from '../player';
import { withFriends } from '../survey/attacks';
import { isRationed, orderNow } from '../survey/leeway';
import { piecesOf } from '../survey/roles';
import { Activations, type Judged } from './activations';
import { Appraisal } from './appraisal';
import { nextBid } from './budget';
import type { Doctrine } from './doctrine';
import { nextPiece } from './precedence';
import { nextPart } from './teamwork';
import { why } from './why';

/** An order, with the thinking behind it. */
export interface Decision {
  order: Order;
  activations: Activations;
  judged: Judged;
}

/** With the friends that it counts on. Where orders wait, each declares its own attack. */
function withTeam({ actual }: Appraisal, order: Order, { option: { attack } }: Judged): Order {
  if (!order.deed || !attack || attack.helpers.length === 0 || ordersWait(actual)) return order;
  const joining = attack.helpers.filter(({ kind }) => kind !== null);
  const ids = joining.map((one) => one.position.unit.id);
  return withFriends(actual, order, ids);
}

export function decisionTo(activations: Activations, judged: Judged, alone?: Order): Decision {
  const { appraisal } = activations;
  const { position, deed } = judged.option;
  const order = alone ?? orderNow(appraisal.actual, position, deed);
  return { order: withTeam(appraisal, order, judged), activations, judged };
}

/**
 * Picks the unit whose turn it should be, which is first any that a team needs, then weighs
 * everything that the unit could do. There is no decision if nothing is worth an order.
 */
export function nextDecision(view: Situation, doctrine: Doctrine, chance: Chance): Decision | null {
  const ready = piecesOf(view, readyUnits(view).filter(isPlaced));
  if (!ready[0]) return null;
  const appraisal = new Appraisal(view, ready[0].unit.side, doctrine);
  if (isRationed(view, ready)) {
    const bid = nextBid(appraisal, ready, chance);
    return bid ? decisionTo(bid.bidder.activations, bid.judged, bid.order) : null;
  }
  const part = nextPart(appraisal, ready);
  const piece = part?.piece ?? nextPiece(appraisal, ready, chance) ?? ready[0];
  const activations = new Activations(appraisal, piece, chance, part);
  return decisionTo(activations, assertDefined(activations.best(), 'an option'));
}

export function reasonFor({ order, activations, judged }: Decision): string {
  return why(activations.appraisal, activations.chosen(judged), order);
}

/** What a side does when it has no decision. */
export function standDown(view: Situation): Action {
  return readyUnits(view).some(isPlaced) ? nothingWorthDoing(view) : NOTHING_LEFT;
}

export function veteran(doctrine: Doctrine, givesReasons = true): Player {
  return (view, chance) => {
    const decision = nextDecision(view, doctrine, chance);
    if (!decision) return standDown(view);
    const { order } = decision;
    return givesReasons ? explained(view, order, reasonFor(decision)) : { type: 'order', order };
  };
}
