import { type Rolling } from '../../dice/roll';
import { shallowCopy } from '../../util/copy';
import { battlefieldOf } from '../battlefield/battlefields';
import { clearMarkers } from '../fighting/effects';
import type { Engagement } from '../fighting/engagement';
import { plotOf } from '../fighting/fallOfShot';
import { mergeMutualMelees, rollEngagements } from '../fighting/fight';
import { rally } from '../fighting/rally';
import { ownTactics } from '../fighting/tactics';
import type { Task, TaskOf } from '../state/state';
import type { Transaction } from '../state/transaction';
import { liveOrders, unitById } from '../state/units';
import { cancelAbandonedPlots, fightIn, takeResults } from './results';

/** Every action is rolled from the position after the moves, and then all take effect together. */
export function* doUnitActions(
  run: Transaction,
  { orders, origins, free }: TaskOf<'act'>,
): Rolling<Task[]> {
  const view = run.state;
  const battlefield = battlefieldOf(view);
  const live = liveOrders(view, orders);
  const chosen = ownTactics(live);
  const fights: Engagement[] = [];
  for (const order of live) {
    const { unit, deed, stated } = order;
    // A move that the battlefield made has activated the unit already.
    if (!free && !unitById(view, unit).acted) run.emit({ type: 'activated', unit });
    if (stated?.own?.moved) cancelAbandonedPlots(run, unit);
    if (!deed) continue;
    const reason = battlefield.lapse(view, order, deed, origins);
    if (reason !== null) {
      run.emit({ type: 'lapsed', unit, deed: deed.kind, reason });
    } else if (deed.kind === 'rally') {
      yield* rally(run, battlefield.contextOf(view, order));
    } else if (deed.kind === 'plan') {
      const plot = plotOf(view, unitById(view, unit), deed.square, stated?.own?.value);
      run.emit({ type: 'plotted', unit, side: plot.side, plot });
    } else {
      const tactics = [...chosen, ...(order.tactics ?? [])];
      const round = { order: shallowCopy(order, { tactics }), number: 1 };
      fights.push(
        fightIn(view, origins[unit] ? shallowCopy(round, { origin: origins[unit] }) : round),
      );
    }
  }
  const hits = yield* rollEngagements(run, yield* mergeMutualMelees(view, fights));
  const activated = free ? [] : live.map(({ unit }) => unitById(run.state, unit));
  clearMarkers(run, activated, 'activation');
  return yield* takeResults(run, fights, hits);
}
