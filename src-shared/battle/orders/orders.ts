import { FACINGS } from '../../grid/facing';
import type { Order } from '../../rules/schema/order';
import { type Placed, placedUnit, standing } from '../movement/ground';
import { isStuckIn, routesOf } from '../movement/routes';
import type { BattleView } from '../state/state';
import { type Posture, type Refusal, legalDeeds, refuseDeed } from './legality';

/** How a unit would stand after the move that an order gives it. */
export function postureAfter(
  view: BattleView,
  order: Pick<Order, 'unit' | 'to' | 'facing'>,
): Posture {
  const before = placedUnit(view, order.unit);
  const unit = standing(before, order.to, order.facing);
  return { unit, origin: before.at, withdrew: unit.at !== before.at && isStuckIn(view, before) };
}

export function refuseOnBoard(view: BattleView, order: Order): Refusal | null {
  const unit = placedUnit(view, order.unit);
  if (order.to !== undefined && order.to !== unit.at && !routesOf(view, unit).has(order.to)) {
    return { reason: `It cannot reach ${order.to}` };
  }
  return order.deed ? refuseDeed(view, postureAfter(view, order), order.deed) : null;
}

/** Every square and facing that a unit can take, staying put first. None has a deed. */
export function manoeuvresOf(view: BattleView, unit: Placed): Order[] {
  return [unit.at, ...routesOf(view, unit).keys()].flatMap((to) =>
    FACINGS.map((facing) => ({ unit: unit.id, ...(to !== unit.at && { to }), facing })),
  );
}

export function legalOrders(view: BattleView, unit: Placed): Order[] {
  return manoeuvresOf(view, unit).flatMap((order) => [
    order,
    ...legalDeeds(view, postureAfter(view, order)).map((deed) => ({ ...order, deed })),
  ]);
}
