import type { Rolling } from '../../../dice/roll';
import type { Square } from '../../../grid/square';
import type { Order } from '../../../rules/schema/order';
import { clearMarkers } from '../../fighting/effects';
import type { Engagement } from '../../fighting/engagement';
import { mergeMutualMelees, rollEngagements } from '../../fighting/fight';
import { rally } from '../../fighting/rally';
import { settleClashes } from '../../movement/clashes';
import { type Placed, isPlaced } from '../../movement/ground';
import { moveEvents, routesOf } from '../../movement/routes';
import { contextOnBoard, engagementOf } from '../../orders/facts';
import { refuseUnitAction } from '../../orders/legality';
import type { BattleEvent } from '../../state/events';
import type { Situation } from '../../state/state';
import type { Transaction } from '../../state/transaction';
import { byUnitId, initiativeOf, unitById } from '../../state/units';
import { applyOnBoard } from './aftermath';
import { plotOf } from './plannedFire';

/** Where each unit that moved began its activation. */
export type Origins = Record<string, Square>;

/** In order of unit id, and without the orders of any unit that has fallen since it declared. */
function liveOrders(view: Situation, orders: Order[]): { unit: Placed; order: Order }[] {
  return orders
    .flatMap((order) => {
      const unit = unitById(view, order.unit);
      return isPlaced(unit) ? { unit, order } : [];
    })
    .sort((a, b) => byUnitId(a.unit, b.unit));
}

/** The first step of carrying out orders. Every route is planned before anything moves. */
export function makeMoves(run: Transaction, orders: Order[]): Origins {
  const view = run.state;
  const live = liveOrders(view, orders);
  const paths = settleClashes(
    live.map(({ unit, order: { to = unit.at } }) => ({
      initiative: initiativeOf(view, unit),
      path: to === unit.at ? [] : (routesOf(view, unit).get(to) ?? []),
    })),
  );
  const origins: Origins = {};
  const events: BattleEvent[] = [];
  for (const [index, { unit, order }] of live.entries()) {
    const { to = unit.at, facing = unit.facing } = order;
    const path = paths[index] ?? [];
    events.push({ type: 'activated', unit: unit.id });
    if (path.length > 0) {
      origins[unit.id] = unit.at;
      events.push(...moveEvents(view, unit, { cause: 'order', path, facing }));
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

/** The other two steps: every action is rolled from the position after the moves, then all apply. */
export function* doUnitActions(run: Transaction, orders: Order[], origins: Origins): Rolling<void> {
  const view = run.state;
  const live = liveOrders(view, orders);
  const ownTactics = orders.flatMap(({ unit, tactics = [] }) =>
    tactics.filter((one) => one.unit === unit),
  );
  const engagements: Engagement[] = [];
  for (const { unit, order } of live) {
    const { deed, ticked } = order;
    if (!deed) continue;
    const position = { unit, origin: origins[unit.id] ?? unit.at, withdrew: false };
    const refusal = refuseUnitAction(view, position, deed);
    if (refusal) {
      // The cause of a lapsed plot could give its square away.
      const reason = deed.kind === 'plan' ? 'The chance had passed' : refusal.reason;
      run.emit({ type: 'lapsed', unit: unit.id, deed: deed.kind, reason });
    } else if (deed.kind === 'rally') {
      yield* rally(run, contextOnBoard(view, unit, {}, ticked));
    } else if (deed.kind === 'plan') {
      const plot = plotOf(view, unit, deed.square);
      run.emit({ type: 'plotted', unit: unit.id, side: unit.side, plot });
    } else {
      // A party's own choices come before those that its attacker made for it.
      const tactics = [...ownTactics, ...(order.tactics ?? [])];
      engagements.push(engagementOf(view, position, deed, ticked, tactics));
    }
  }
  const hits = yield* rollEngagements(run, yield* mergeMutualMelees(view, engagements));
  const activated = live.map(({ unit }) => unitById(run.state, unit.id));
  clearMarkers(run, activated, 'activation');
  yield* applyOnBoard(run, engagements, hits);
}
