import { isPlaced } from '../battle/movement/ground';
import { legalOrders } from '../battle/orders/orders';
import { readyUnits } from '../battle/sequences/sequences';
import type { Player } from './player';

/**
 * Picks a unit, then a kind of action, then an order of that kind. Picking among all orders alike
 * would seldom attack, since most orders are plain moves.
 */
export const random: Player = (view, chance) => {
  const units = readyUnits(view).filter(isPlaced);
  if (units.length === 0) return { type: 'pass' };
  const orders = legalOrders(view, chance.pick(units));
  const kind = chance.pick([...new Set(orders.map(({ deed }) => deed?.kind))]);
  return { type: 'order', order: chance.pick(orders.filter(({ deed }) => deed?.kind === kind)) };
};
