import { type Rolling } from '../../dice/roll';
import { targetOf } from '../../rules/schema/order';
import { shallowCopy } from '../../util/copy';
import { battlefieldOf } from '../battlefield/battlefields';
import { clearMarkers } from '../fighting/effects';
import { plotOf } from '../fighting/fallOfShot';
import { mergeMutualMelees, rollEngagements } from '../fighting/fight';
import { concerns, momentsAt } from '../fighting/moments';
import { rally } from '../fighting/rally';
import { ownTactics } from '../fighting/tactics';
import { hasLaterStage } from '../sequences/goes';
import { reveal } from '../state/fog';
import type { Attacker, Task, TaskOf } from '../state/state';
import type { Transaction } from '../state/transaction';
import { findUnit, liveOrders, unitById } from '../state/units';
import { combined, mayStillJoin } from './combining';
import { cancelAbandonedPlots, takeResults } from './results';
import { fightIn } from './rounds';

/** Every action is rolled from the position after the moves, and then all take effect together. */
export function* doUnitActions(
  run: Transaction,
  { orders, origins, free, charging }: TaskOf<'act'>,
): Rolling<Task[]> {
  const acting = run.state.sight === undefined ? [] : orders.filter(({ deed }) => deed);
  reveal(
    run,
    acting.flatMap((order) => [order.unit, targetOf(order)]),
  );
  const view = run.state;
  const battlefield = battlefieldOf(view);
  const live = liveOrders(view, orders);
  const chosen = ownTactics(live);
  const attackers: Attacker[] = [];
  const rallies = momentsAt(view.ruleset, 'rally');
  const rallying: string[] = [];
  for (const order of live) {
    const { unit, deed, stated } = order;
    // A move that the battlefield made has activated the unit already.
    if (!free && !unitById(view, unit).acted) run.emit({ type: 'activated', unit });
    if (stated?.own?.moved) cancelAbandonedPlots(run, unit);
    if (!deed && !free && mayStillJoin(view, order, origins))
      run.emit({ type: 'stoodReady', unit, from: origins[unit] ?? null });
    if (!deed) continue;
    const reason =
      (charging?.includes(unit) ? unitById(view, unit).held?.why : null) ??
      battlefield.lapse(view, order, deed, origins);
    if (reason !== null) {
      run.emit({ type: 'lapsed', unit, deed: deed.kind, reason });
    } else if (deed.kind === 'rally') {
      if (rallies.some((moment) => concerns(moment, unitById(view, unit)))) rallying.push(unit);
      else yield* rally(run, battlefield.contextOf(view, order));
    } else if (deed.kind === 'leave') {
      run.emit({ type: 'exited', unit, square: unitById(view, unit).at });
    } else if (deed.kind === 'plan') {
      const plot = plotOf(view, unitById(view, unit), deed.square, stated?.own?.value);
      run.emit({ type: 'plotted', unit, side: plot.side, plot });
    } else {
      const tactics = [...chosen, ...(order.tactics ?? [])];
      const own = shallowCopy(order, { tactics });
      attackers.push(origins[unit] ? { order: own, origin: origins[unit] } : { order: own });
    }
  }
  // A unit that leaves the board is gone before any blow can land.
  const rounds = combined(
    view,
    attackers.filter(({ order }) => !findUnit(run.state, targetOf(order) ?? '')?.exited),
  );
  for (const { order: leader, joined = [] } of rounds) {
    for (const { order } of joined)
      run.emit({ type: 'joinedAttack', unit: order.unit, leader: leader.unit });
  }
  const fights = rounds.map((round) => fightIn(view, round));
  const fought = fights.length > 1 ? yield* mergeMutualMelees(view, fights) : fights;
  const hits = fought.length > 0 ? yield* rollEngagements(run, fought) : [];
  const activated = free
    ? []
    : live
        .filter(({ unit }) => !unitById(view, unit).mayJoin)
        .map(({ unit }) => unitById(run.state, unit))
        .filter(({ side }) => !hasLaterStage(view, side));
  clearMarkers(run, activated, 'activation');
  const tasks = yield* takeResults(run, fights, hits);
  return rallying.length > 0 ? [...tasks, { do: 'rally', units: rallying }] : tasks;
}
