import { gridOf } from '../../grid/grid';
import type { Order } from '../../rules/schema/order';
import { type Placed, movedTo, placedUnit } from '../movement/ground';
import { isStuckIn, routeTo, routesOf } from '../movement/routes';
import type { Situation } from '../state/state';
import { type PlannedPosition, type Refusal, legalUnitActions, refuseUnitAction } from './legality';

/** How a unit would stand after the move that an order gives it. */
export function positionAfter(
  view: Situation,
  order: Pick<Order, 'unit' | 'to' | 'facing'>,
): PlannedPosition {
  const before = placedUnit(view, order.unit);
  const unit = movedTo(before, order.to, order.facing);
  return { unit, origin: before.at, withdrew: unit.at !== before.at && isStuckIn(view, before) };
}

export function refuseOnBoard(view: Situation, order: Order): Refusal | null {
  const unit = placedUnit(view, order.unit);
  if (order.to !== undefined && !routeTo(view, unit, order.to)) {
    return { reason: `It cannot reach ${order.to}` };
  }
  return order.deed ? refuseUnitAction(view, positionAfter(view, order), order.deed) : null;
}

/** Every square and facing that a unit can take, staying put first. None has an action. */
export function manoeuvresOf(view: Situation, unit: Placed): Order[] {
  return [unit.at, ...routesOf(view, unit).keys()].flatMap((to) =>
    gridOf(view.board).facings.map((facing) => ({
      unit: unit.id,
      ...(to !== unit.at && { to }),
      facing,
    })),
  );
}

export function legalOrders(view: Situation, unit: Placed): Order[] {
  return manoeuvresOf(view, unit).flatMap((order) => [
    order,
    ...legalUnitActions(view, positionAfter(view, order)).map((deed) => ({ ...order, deed })),
  ]);
}
