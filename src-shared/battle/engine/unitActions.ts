import { type Rolling, askWhether } from '../../dice/roll';
import { shallowCopy } from '../../util/copy';
import { counted } from '../../util/words';
import { battlefieldOf } from '../battlefield/battlefields';
import { type Hit, applyHits, clearMarkers, penaliseBlocked } from '../fighting/effects';
import type { Engagement } from '../fighting/engagement';
import { plotOf } from '../fighting/fallOfShot';
import { mergeMutualMelees, rollEngagements } from '../fighting/fight';
import { rally } from '../fighting/rally';
import { ownTactics } from '../fighting/tactics';
import type { Task, TaskOf } from '../state/state';
import type { Transaction } from '../state/transaction';
import { canFallBack, isPresent, liveOrders, unitById } from '../state/units';

/** A gun that has fallen or left its place loses its planned fire. `moved` is one said to have left. */
export function cancelAbandonedPlots(run: Transaction, moved?: string): void {
  const guns = run.state.plots.flatMap(({ source }) => {
    if (source.kind !== 'gun') return [];
    const gun = unitById(run.state, source.unit);
    return gun.id === moved || gun.at !== source.at || !isPresent(gun) ? gun : [];
  });
  for (const { id, side } of new Set(guns)) run.emit({ type: 'plotCancelled', gun: id, side });
}

/** Losses and markers come at once, then the movement that the fights cause, then any victory. */
export function* applyResults(
  run: Transaction,
  fights: Engagement[],
  hits: Hit[],
): Rolling<Task[]> {
  const before = run.state;
  const fallBacks = yield* applyHits(run, hits);
  const forPlayers = battlefieldOf(before).giveGround(run, before, fallBacks, fights);
  cancelAbandonedPlots(run);
  const questions = forPlayers.map(({ unit, fallBack }): Task => {
    return { do: 'fallBack', unit: unit.id, ...fallBack, markers: unit.markers };
  });
  return hits.length > 0 ? [...questions, { do: 'checkVictory' }] : [];
}

export function* askFallBack(run: Transaction, task: TaskOf<'fallBack'>): Rolling<void> {
  const { kind, squares, markers } = task;
  const unit = unitById(run.state, task.unit);
  const question = `${unit.name} must ${kind} ${counted(squares, 'square')}. Is the way clear?`;
  const id = `way clear ${unit.id} ${kind} ${squares}`;
  const isClear = canFallBack(run.state, unit) && (yield* askWhether(id, question));
  if (isClear) run.emit({ type: 'fellBack', unit: unit.id, kind, squares });
  else penaliseBlocked(run, { ...unit, markers });
  cancelAbandonedPlots(run, isClear ? unit.id : undefined);
}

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
      fights.push(battlefield.engagementOf(view, shallowCopy(order, { tactics }), deed, origins));
    }
  }
  const hits = yield* rollEngagements(run, yield* mergeMutualMelees(view, fights));
  const activated = free ? [] : live.map(({ unit }) => unitById(run.state, unit));
  clearMarkers(run, activated, 'activation');
  return yield* applyResults(run, fights, hits);
}
