import type { Order } from '../../rules/schema/order';
import type { Declaration } from '../state/sequence';
import type { Situation } from '../state/state';
import type { Task } from '../state/tasks';
import { Transaction } from '../state/transaction';
import { unitById } from '../state/units';
import { stageNow } from './goes';

// Orders that are all given first, and then carried out together.

/** In a phase, and in a stage that happens at once. */
export function ordersWait(view: Situation): boolean {
  return view.sequence.kind === 'phased' || stageNow(view)?.atOnce === true;
}

/** The orders given so far, earliest first. There are none where each is carried out as it is given. */
export function declaredOrders({ sequence, verdict }: Situation): Declaration[] {
  return 'declared' in sequence && !verdict ? sequence.declared : [];
}

export function declare(run: Transaction, order: Order): Task[] {
  const { id, side, at } = unitById(run.state, order.unit);
  // To name the square that it stands in is no move, and the log must not call it one.
  const { to, ...staying } = order;
  run.emit({ type: 'declared', unit: id, side, order: to === at ? staying : order });
  return [{ do: 'carryOn' }];
}
