import { type Rolling, askWhether } from '../../../dice/roll';
import type { Bout } from '../../../rules/schema/bout';
import type { Order } from '../../../rules/schema/order';
import { counted } from '../../../util/words';
import { contextOf } from '../../fighting/context';
import { type Hit, applyHits, clearMarkers, penaliseBlocked } from '../../fighting/effects';
import type { Engagement } from '../../fighting/engagement';
import { mergeMutualMelees, rollEngagements } from '../../fighting/fight';
import { rally } from '../../fighting/rally';
import type { BattleEvent } from '../../state/events';
import type { Situation, Task } from '../../state/state';
import type { Transaction } from '../../state/transaction';
import { byUnitId, canFallBack, isPresent, typeOf, unitById } from '../../state/units';
import { engagementOfBout, factsOf } from './calls';

/** A gun that has fallen, or has left its place, loses the fire that it planned. */
export function cancelBarrages(run: Transaction, shifted: string | null = null): void {
  const view = run.state;
  const cancelled = view.barrages.flatMap(({ gun, side, fell }, index): BattleEvent[] =>
    gun !== null && fell === null && (gun === shifted || !isPresent(unitById(view, gun)))
      ? [{ type: 'barrageCancelled', index, gun, side }]
      : [],
  );
  run.emit(...cancelled.reverse());
}

/** Losses and markers come at once, so that the table can see them when it is asked about falling back. */
export function* applyOnTable(run: Transaction, hits: Hit[]): Rolling<Task[]> {
  const fallBacks = yield* applyHits(run, hits);
  cancelBarrages(run);
  const questions = fallBacks.map(({ unit, fallBack }): Task => {
    return { do: 'fallBack', unit: unit.id, ...fallBack, markers: unit.markers };
  });
  return [...questions, { do: 'reckon' }];
}

export function* askFallBack(
  run: Transaction,
  task: Extract<Task, { do: 'fallBack' }>,
): Rolling<void> {
  const { kind, squares, markers } = task;
  const unit = unitById(run.state, task.unit);
  const question = `${unit.name} must ${kind} ${counted(squares, 'square')}. Is the way clear?`;
  const isClear =
    canFallBack(run.state, unit) &&
    (yield* askWhether(`way clear ${unit.id} ${kind} ${squares}`, question));
  if (isClear) run.emit({ type: 'fellBack', unit: unit.id, kind, squares });
  else penaliseBlocked(run, { ...unit, markers });
  cancelBarrages(run, isClear ? unit.id : null);
}

/** Does what needs no enemy, and returns the fight if the bout is one. */
function* begin(
  run: Transaction,
  view: Situation,
  bout: Bout,
  tactics: Order['tactics'],
): Rolling<Engagement[]> {
  const unit = bout.own.unit === null ? null : unitById(view, bout.own.unit);
  if (unit && bout.own.moved) cancelBarrages(run, unit.id);
  if ('enemy' in bout) {
    const { unit: target } = bout.enemy;
    if (target === null || isPresent(unitById(view, target))) {
      return [engagementOfBout(view, bout, tactics)];
    }
    if (unit)
      run.emit({ type: 'lapsed', unit: unit.id, deed: bout.kind, reason: 'The target had gone' });
  } else if (unit && bout.kind === 'rally') {
    yield* rally(run, contextOf(view, unit, factsOf(view, bout.own)));
  } else if (unit && bout.kind === 'plan') {
    const { id, side } = unit;
    const dice = bout.own.value ?? typeOf(view, unit).bombard;
    const barrage = { side, turn: view.turn + 1, place: bout.place, gun: id, dice, fell: null };
    run.emit({ type: 'barragePlanned', unit: id, side, barrage });
  }
  return [];
}

/** A bout that uses no activation: between bare numbers, or out of turn. */
export function* doBout(run: Transaction, bout: Bout, tactics: Order['tactics']): Rolling<Task[]> {
  const engagements = yield* begin(run, run.state, bout, tactics);
  return yield* applyOnTable(run, yield* rollEngagements(run, engagements));
}

/** Orders as the sequence passes them on. All are rolled, and then all apply. */
export function* doOrders(run: Transaction, orders: Order[]): Rolling<Task[]> {
  const view = run.state;
  const live = orders
    .map((order) => ({ ...order, id: order.unit }))
    .filter(({ id }) => isPresent(unitById(view, id)))
    .sort(byUnitId);
  const ownTactics = live.flatMap(({ unit, tactics = [] }) =>
    tactics.filter((one) => one.unit === unit),
  );
  const engagements: Engagement[] = [];
  for (const { unit, bout, tactics = [] } of live) {
    run.emit({ type: 'activated', unit });
    if (bout) engagements.push(...(yield* begin(run, view, bout, [...ownTactics, ...tactics])));
  }
  const hits = yield* rollEngagements(run, yield* mergeMutualMelees(view, engagements));
  clearMarkers(
    run,
    live.map(({ id }) => unitById(run.state, id)),
    'activation',
  );
  return yield* applyOnTable(run, hits);
}
