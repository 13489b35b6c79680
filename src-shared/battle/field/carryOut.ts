import type { Rolling } from '../../dice/roll';
import type { Square } from '../../grid/square';
import type { Order } from '../../model/order';
import { known } from '../../result';
import { clearMarkers } from '../effects';
import type { Engagement } from '../engagement';
import type { BattleEvent } from '../events';
import { rollEngagements } from '../fight';
import type { Proceedings } from '../proceedings';
import { rally } from '../rally';
import { unitById } from '../units';
import { applyOnBoard } from './aftermath';
import { engagementOf, stanceOnBoard } from './facts';
import { placedUnit } from './ground';
import { moveEvents, routesOf } from './movement';
import { plotOf } from './plannedFire';

/** Where each unit that moved began its activation. */
export type Origins = Record<string, Square>;

/** The first step of carrying out orders. Every route is planned before anything moves. */
export function makeMoves(run: Proceedings, orders: Order[]): Origins {
  const view = run.state;
  const origins: Origins = {};
  const events: BattleEvent[] = [];
  for (const order of orders) {
    const unit = placedUnit(view, order.unit);
    const { to = unit.at, facing = unit.facing } = order;
    events.push({ type: 'activated', unit: unit.id });
    if (to !== unit.at) {
      const path = known(routesOf(view, unit).get(to), 'a legal move');
      origins[unit.id] = unit.at;
      events.push(...moveEvents(view, unit, { cause: 'order', path, facing }));
    } else if (facing !== unit.facing) {
      events.push({ type: 'turned', unit: unit.id, cause: 'order', facing });
    }
  }
  run.emit(...events);
  return origins;
}

/** The other two steps: every deed is rolled from the position after the moves, then all apply. */
export function* doDeeds(run: Proceedings, orders: Order[], origins: Origins): Rolling<void> {
  const view = run.state;
  const engagements: Engagement[] = [];
  for (const { unit: id, deed, ticked } of orders) {
    const unit = placedUnit(view, id);
    if (deed?.kind === 'rally') {
      yield* rally(run, stanceOnBoard(view, unit, {}, ticked));
    } else if (deed?.kind === 'plan') {
      run.emit({
        type: 'plotted',
        unit: id,
        side: unit.side,
        plot: plotOf(view, unit, deed.square),
      });
    } else if (deed) {
      const posture = { unit, origin: origins[id] ?? unit.at, withdrew: false };
      engagements.push(engagementOf(view, posture, deed, ticked));
    }
  }
  const hits = yield* rollEngagements(run, engagements);
  const activated = orders.map(({ unit }) => unitById(run.state, unit));
  clearMarkers(run, activated, 'activation');
  yield* applyOnBoard(run, engagements, hits);
}
