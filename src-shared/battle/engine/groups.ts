import type { Order } from '../../rules/schema/order';
import { LIMITS } from '../../util/limits';
import { fail, type Failure } from '../../util/result';
import { battlefieldOf } from '../battlefield/battlefields';
import { ordersWait } from '../sequences/declaring';
import { readyUnits, unitsLeftToOrder } from '../sequences/sequences';
import type { Unit } from '../state/pieces';
import type { Situation } from '../state/state';
import { findUnit, isMovingOn, unitById } from '../state/units';

// Several units that make the same move on one order.

/** The friends that are free to move with a unit, wherever they stand. */
function candidatesFor(view: Situation, order: Order): Unit[] {
  const battlefield = battlefieldOf(view);
  const ready = readyUnits(view);
  const leader = ready.find(({ id }) => id === order.unit);
  const isMove = leader && battlefield.partsOf(view, order).join() === 'move';
  if (!isMove || !view.ruleset.orders?.groups || ordersWait(view)) return [];
  // A unit's extra move is free, so it cannot take along any that has yet to be ordered.
  return ready.filter(
    (unit) =>
      unit !== leader && unit.command === leader.command && isMovingOn(unit) === isMovingOn(leader),
  );
}

function ordersOfGroup(view: Situation, order: Order, isWanted: (unit: Unit) => boolean): Order[] {
  const friends = candidatesFor(view, order).filter(isWanted);
  if (friends.length === 0) return [];
  const spare = isMovingOn(unitById(view, order.unit)) ? Infinity : unitsLeftToOrder(view) - 1;
  return battlefieldOf(view)
    .followers(view, order, friends)
    .slice(0, Math.max(0, Math.min(spare, LIMITS.partners)));
}

/** The largest group that could move with a legal order, less its leader. */
export function possibleFollowers(view: Situation, order: Order): Order[] {
  return ordersOfGroup(view, order, () => true);
}

/** A legal order, followed by one for each unit that moves with it. */
export function withFollowers(view: Situation, order: Order): Order[] {
  const { with: ids } = order;
  return ids ? [order, ...ordersOfGroup(view, order, ({ id }) => ids.includes(id))] : [order];
}

export function refuseFollowers(view: Situation, order: Order): Failure | null {
  if (!order.with?.length) return null;
  if (!view.ruleset.orders?.groups) return fail('illegal', 'These rules have no group moves.');
  const following = withFollowers(view, order).slice(1);
  const stray = order.with.find((id) => !following.some(({ unit }) => unit === id));
  if (stray === undefined) return null;
  const message =
    'A group is ready units of one command, side by side and facing the same way, that can all make the move.';
  return fail('illegal', message, findUnit(view, stray)?.name ?? stray);
}
