import { describeFacing } from '../../grid/facing';
import { gridOf } from '../../grid/grid';
import type { Square } from '../../grid/square';
import type { Order, OrderPart } from '../../rules/schema/order';
import { present } from '../../util/words';
import { facingsOpenTo, movedTo, placedUnit, type Placed } from '../movement/ground';
import { canLeaveFrom, routesOf, routeTo, type Routes } from '../movement/routes';
import { isLocked, isStuckIn } from '../movement/zones';
import { barTo, hasBars } from '../sequences/bars';
import { stageNow } from '../sequences/goes';
import type { Situation } from '../state/state';
import { legalUnitActions, refuseUnitAction, type PlannedPosition, type Refusal } from './legality';

// Whole orders on the board: a move and an action together, under the stage and the cost.

/** How a unit would stand on a square, given any move that it has made earlier in the turn. */
export function positionAt(view: Situation, before: Placed, unit: Placed): PlannedPosition {
  const origin = before.movedFrom ?? before.at;
  return { unit, origin, withdrew: unit.at !== origin && isStuckIn(view, movedTo(before, origin)) };
}

/** How a unit would stand after the move that an order gives it. */
export function positionAfter(
  view: Situation,
  order: Pick<Order, 'unit' | 'to' | 'facing'>,
): PlannedPosition {
  const before = placedUnit(view, order.unit);
  return positionAt(
    view,
    before,
    movedTo(before, order.to, view.ruleset.movement.facing ? order.facing : undefined),
  );
}

export function partsOnBoard(view: Situation, order: Order): OrderPart[] {
  const unit = placedUnit(view, order.unit);
  const { to = unit.at, facing = unit.facing, deed } = order;
  const turns = view.ruleset.movement.facing && facing !== unit.facing && !deed;
  return present([(to !== unit.at || turns) && 'move', deed?.kind]);
}

export function refuseOnBoard(view: Situation, order: Order): Refusal | null {
  const unit = placedUnit(view, order.unit);
  const bar = hasBars(view) && barTo(view, unit, ...partsOnBoard(view, order));
  if (bar) return { reason: bar };
  if (order.to !== undefined && !routeTo(view, unit, order.to)) {
    const why = isLocked(view, unit) ? ', being locked in an enemy’s zone of control' : '';
    return { reason: `It cannot reach ${order.to}${why}` };
  }
  if (order.facing && !gridOf(view.board).facings.includes(order.facing)) {
    return { reason: `No unit faces ${describeFacing(order.facing)} on this grid` };
  }
  const refusal = order.deed
    ? refuseUnitAction(view, positionAfter(view, order), order.deed)
    : null;
  const isShort = order.deed?.kind === 'leave' && !canLeaveFrom(view, unit, order.to ?? unit.at);
  return refusal ?? (isShort ? { reason: 'It has no move left to step off the board' } : null);
}

/** The routes that a unit may take now. */
export function routesOpenTo(view: Situation, unit: Placed): Routes {
  return barTo(view, unit, 'move') ? new Map<Square, Square[]>() : routesOf(view, unit);
}

function ordersOn(view: Situation, unit: Placed, to: Square): Order[] {
  const mayTurn = !barTo(view, unit, 'move');
  return facingsOpenTo(view, unit).flatMap((facing) => {
    const order = { unit: unit.id, ...(to !== unit.at && { to }), facing };
    const actions = legalUnitActions(view, positionAfter(view, order)).map((deed) => ({
      ...order,
      deed,
    }));
    return mayTurn || facing === unit.facing ? [order, ...actions] : actions;
  });
}

/** Every square and facing that a unit can take, staying put first, each alone and with every action. */
export function legalOrders(view: Situation, unit: Placed): Order[] {
  const here = ordersOn(view, unit, unit.at);
  const demanded = here.filter((order) => isCompulsory(view, order));
  const moves = [...routesOpenTo(view, unit).keys()].flatMap((to) => ordersOn(view, unit, to));
  return [...(demanded.length > 0 ? demanded : here), ...moves];
}

/** Whether a unit that is ready can do anything but hold. */
export function canDoAnything(view: Situation, unit: Placed): boolean {
  if (!hasBars(view) || routesOpenTo(view, unit).size > 0) return true;
  return ordersOn(view, unit, unit.at).some((order) => partsOnBoard(view, order).length > 0);
}

/** Whether the stage demands an attack that the unit can make from where it stands. */
export function mustAttack(view: Situation, unit: Placed): boolean {
  return (
    Boolean(stageNow(view)?.compulsory.length) &&
    ordersOn(view, unit, unit.at).some((order) => isCompulsory(view, order))
  );
}

export function isCompulsory(view: Situation, { deed }: Order): boolean {
  return stageNow(view)?.compulsory.some((kind) => kind === deed?.kind) ?? false;
}
