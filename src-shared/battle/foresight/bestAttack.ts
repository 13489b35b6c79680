import { gridOf } from '../../grid/grid';
import type { AttackAction, Order } from '../../rules/schema/order';
import { expectedLosses, forecastOf } from '../fighting/blowOdds';
import { blowsOf, type Blow } from '../fighting/engagement';
import { placedUnit } from '../movement/ground';
import { engagementOf } from '../orders/facts';
import { refuseUnitAction, type Refusal } from '../orders/legality';
import { positionAfter } from '../orders/wholeOrders';
import type { Situation } from '../state/state';

export type AttackOrder = Order & { deed: AttackAction };

export function blowsOfOrder(view: Situation, order: AttackOrder): Blow[] {
  const { deed, ticked, tactics } = order;
  return blowsOf(view, engagementOf(view, positionAfter(view, order), deed, ticked, tactics));
}

/** The SP that an attack takes from its target on average, less those that it costs. */
export function spBalance(view: Situation, blows: Blow[]): number {
  return blows.reduce((balance, blow) => {
    const { target, striker } = expectedLosses(blow.strike, forecastOf(view, blow));
    return balance + (blow.reply ? striker - target : target - striker);
  }, 0);
}

/**
 * Of several ways to make an attack, the legal one with the best SP balance and then the shortest
 * move. When none is legal, it gives the one that came closest, with its refusal.
 */
export function bestAttack(
  view: Situation,
  ways: AttackOrder[],
): { order: AttackOrder; refusal: Refusal | null } | null {
  const tried = ways.map((order) => {
    const position = positionAfter(view, order);
    const refusal = refuseUnitAction(view, position, order.deed);
    const worth = refusal
      ? Number(refusal.blockers !== undefined) - 1000
      : spBalance(view, blowsOfOrder(view, order));
    const turns = position.unit.facing === placedUnit(view, order.unit).facing ? 0 : 0.5;
    const steps = gridOf(view.board).distance(position.origin, position.unit.at);
    return { order, refusal, worth, bother: steps + turns };
  });
  return tried.sort((a, b) => b.worth - a.worth || a.bother - b.bother)[0] ?? null;
}
