import { gridOf } from '../../../grid/grid';
import type { Square } from '../../../grid/square';
import type { Order } from '../../../rules/schema/order';
import { hostOf, isPlaced, placedUnit, type Placed } from '../../movement/ground';
import { carryEvents, moveEvents, routeTo, settleClashes } from '../../movement/routes';
import { partsOnBoard } from '../../orders/wholeOrders';
import type { BattleEvent } from '../../state/events';
import { reveal } from '../../state/fog';
import type { Unit } from '../../state/pieces';
import type { Situation } from '../../state/state';
import { rehearsal, type Transaction } from '../../state/transaction';
import { liveOrders, unitById } from '../../state/units';
import type { Origins } from '../battlefield';
import { routeInFog } from './spotting';

/** Every route is planned before anything moves. */
export function makeMoves(run: Transaction, orders: Order[]): Origins {
  if (run.state.sight !== undefined) {
    const stirs = (order: Order): boolean =>
      unitById(run.state, order.unit).concealed === 'hidden' &&
      partsOnBoard(run.state, order).length > 0;
    reveal(
      run,
      liveOrders(run.state, orders)
        .filter(stirs)
        .map(({ unit }) => unit),
    );
  }
  const view = run.state;
  const live = liveOrders(view, orders).map((order) => ({
    order,
    unit: placedUnit(view, order.unit),
  }));
  const paths = settleClashes(
    view,
    live.map(({ unit, order: { to = unit.at } }) => ({
      unit,
      path: routeInFog(view, unit, to),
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
    const from = unit.movedFrom ?? unit.mayJoin?.from;
    if (from) origins[unit.id] = from;
    if (path.length > 0) {
      origins[unit.id] = unit.movedFrom ?? unit.at;
      const isRemembered = view.sequence.kind === 'stages' || unit.onward !== undefined;
      events.push(
        ...moveEvents(view, unit, { cause: 'order', path, facing }, isRemembered),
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

/**
 * A group is a chain of neighbours that face the same way, and each takes the steps that its leader
 * does. The orders are listed so that each unit's way is clear when its turn comes.
 */
export function followingOrders(view: Situation, order: Order, friends: Unit[]): Order[] {
  const grid = gridOf(view.board);
  const leader = placedUnit(view, order.unit);
  const path = routeTo(view, leader, order.to ?? leader.at) ?? [];
  const ways = path.map((square, at) =>
    grid.bearing(path[at - 1] ?? leader.at, square, leader.facing),
  );
  const run = rehearsal(view);
  makeMoves(run, [order]);
  const group = [leader];
  const orderFor = (unit: Placed): Order | undefined => {
    const isAlike = !view.ruleset.movement.facing || unit.facing === leader.facing;
    if (
      !isAlike ||
      group.includes(unit) ||
      !group.some(({ at }) => grid.distance(at, unit.at) <= 1)
    )
      return;
    const to = ways.reduce<Square | null>(
      (square, way) => square && grid.step(square, way),
      unit.at,
    );
    const now = placedUnit(run.state, unit.id);
    return to && now.at === unit.at && routeTo(run.state, now, to)
      ? { unit: unit.id, to, facing: order.facing ?? unit.facing }
      : undefined;
  };
  // A commander that has joined a unit is carried along anyway.
  const others = friends.filter(isPlaced).filter((unit) => !hostOf(view, unit));
  const orders: Order[] = [];
  for (let before = -1; orders.length > before;) {
    before = orders.length;
    for (const unit of others) {
      const next = orderFor(unit);
      if (!next) continue;
      makeMoves(run, [next]);
      group.push(unit);
      orders.push(next);
    }
  }
  return orders;
}
