import type { Order } from '../../rules/schema/order';
import type { Origins } from '../battlefield/battlefield';
import { board, positionAfterMoves } from '../battlefield/board/board';
import { doUnitActions } from '../engine/unitActions';
import { clearMarkers } from '../fighting/effects';
import { type Blow, blowsOf } from '../fighting/engagement';
import { type Refusal, refuseUnitAction } from '../orders/legality';
import { declaredOrders } from '../sequences/phased';
import type { Plot, Situation } from '../state/state';
import { type Transaction, rehearsal } from '../state/transaction';
import type { AttackOrder } from './bestAttack';
import { withUsualAnswers } from './prospects';

/** In a phase, the moves that have been declared so far are made with the order's own. */
function afterMoves(view: Situation, order: Order): { run: Transaction; origins: Origins } {
  const run = rehearsal(view);
  return { run, origins: board.move(run, [...declaredOrders(view), order]) };
}

/** The table on which a legal attack will be rolled, and its blows or why it will lapse. */
export function foreseeAttack(
  before: Situation,
  order: AttackOrder,
): { view: Situation; blows: Blow[]; lapse: Refusal | null } {
  const { run, origins } = afterMoves(before, order);
  const view = run.state;
  const lapse = refuseUnitAction(view, positionAfterMoves(view, order, origins), order.deed);
  const blows = lapse ? [] : blowsOf(view, board.engagementOf(view, order, order.deed, origins));
  return { view, blows, lapse };
}

/** The table on which a legal fire plan will land if nothing else happens. It may lapse, with no plot. */
export function foreseePlan(
  before: Situation,
  order: Order,
): { view: Situation; plot: Plot | undefined } {
  const { run, origins } = afterMoves(before, order);
  withUsualAnswers(doUnitActions(run, { do: 'act', orders: [order], origins }));
  clearMarkers(run, Object.values(run.state.units), 'turn');
  return { view: run.state, plot: run.state.plots[before.plots.length] };
}
