import type { Order } from '../../../rules/schema/order';
import { placedUnit } from '../../movement/ground';
import { carryEvents, moveEvents, routeTo, settleClashes } from '../../movement/routes';
import type { BattleEvent } from '../../state/events';
import type { Transaction } from '../../state/transaction';
import { liveOrders } from '../../state/units';
import type { Origins } from '../battlefield';

/** Every route is planned before anything moves. */
export function makeMoves(run: Transaction, orders: Order[]): Origins {
  const view = run.state;
  const live = liveOrders(view, orders).map((order) => ({
    order,
    unit: placedUnit(view, order.unit),
  }));
  const paths = settleClashes(
    view,
    live.map(({ unit, order: { to = unit.at } }) => ({
      unit,
      path: routeTo(view, unit, to) ?? [],
    })),
  );
  const ordered = live.map(({ unit }) => unit.id);
  const origins: Origins = {};
  const events: BattleEvent[] = [];
  for (const [index, { unit, order }] of live.entries()) {
    const { to = unit.at } = order;
    const facing = (view.ruleset.movement.facing && order.facing) || unit.facing;
    const path = paths[index] ?? [];
    events.push({ type: 'activated', unit: unit.id });
    const from = unit.mayJoin?.from;
    if (from) origins[unit.id] = from;
    if (path.length > 0) {
      origins[unit.id] = unit.at;
      events.push(
        ...moveEvents(view, unit, { cause: 'order', path, facing }),
        ...carryEvents(view, unit, path, ordered),
      );
    } else if (facing !== unit.facing) {
      events.push({ type: 'turned', unit: unit.id, cause: 'order', facing });
    }
    if ((path.at(-1) ?? unit.at) !== to) {
      events.push({ type: 'haltedShort', unit: unit.id, square: to });
    }
  }
  run.emit(...events);
  return origins;
}
