import type { Moment } from '../../rules/schema/moment';
import { LIMITS } from '../../util/limits';
import { groupedBy } from '../../util/lists';
import { audienceOf, concerns, momentsAt, outlivesUnit } from '../fighting/moments';
import type { Subject } from '../state/command';
import { type Force } from '../state/command';
import { forceAround, forcesIn, subjectOf, unitsOf } from '../state/forces';
import type { Unit } from '../state/pieces';
import type { Situation } from '../state/state';
import type { Task, TaskOf } from '../state/tasks';
import { Transaction } from '../state/transaction';
import { isPresent, isStanding, presentUnits, unitById } from '../state/units';
import { bringOnReinforcements } from './reinforcements';

// Which moments run, and for whom. `momentRuns.ts` makes each run.

/** The task that looks for losses among some units, if any moment follows a loss. */
export function watchForLosses(
  { ruleset }: Situation,
  units: readonly Unit[],
  enemyOf: (unit: string) => string | undefined,
  depth = 0,
): Task[] {
  if (momentsAt(ruleset, 'afterLoss').length === 0 || units.length === 0) return [];
  const before = [...groupedBy(units, ({ id }) => id)].map(([unit, [{ sp }]]) => {
    const enemy = enemyOf(unit);
    return { unit, sp, ...(enemy !== undefined && { enemy }) };
  });
  return [{ do: 'afterLoss', before, depth }];
}

/** Any unit may suffer from a moment. One that was in it has the other as its enemy. */
function watchEveryone(view: Situation, runs: readonly Task[], depth: number): Task[] {
  const subjects = runs.flatMap((task) => (task.do === 'moment' ? task.subject : []));
  const enemyOf = (id: string): string | undefined =>
    subjects.find(({ unit }) => unit === id)?.enemy ??
    subjects.find(({ enemy }) => enemy === id)?.unit;
  return watchForLosses(view, presentUnits(view), enemyOf, depth);
}

/** Some runs, then what their losses set off. Victory is judged last, so that both sides may claim it. */
export function withAftermath(view: Situation, runs: Task[]): Task[] {
  return runs.length > 0 ? [...runs, ...watchEveryone(view, runs, 0), { do: 'checkVictory' }] : [];
}

export function runsOf(moments: readonly Moment[], subjects: readonly Subject[]): Task[] {
  return moments.flatMap((moment) =>
    subjects
      .filter((subject) => concerns(moment, subject))
      .map((subject): Task => ({ do: 'moment', moment, subject })),
  );
}

/** Each moment finds its subjects only when its turn comes, since an earlier one may bring units on. */
export function startMoments(run: Transaction, { at, within }: TaskOf<'moments'>): Task[] {
  if (at === 'turnStart') bringOnReinforcements(run);
  const moments = momentsAt(run.state.ruleset, at);
  return withAftermath(
    run.state,
    moments.map((moment) => ({ do: 'eachSubject', moment, within })),
  );
}

export function subjectsOf(view: Situation, moment: Moment, within: Force): Subject[] {
  const { reserves, table } = audienceOf(moment, view.ruleset);
  const isConcerned = (unit: Unit): boolean => (unit.arrival ? reserves : table && isPresent(unit));
  if (moment.for === 'unit') return unitsOf(view, within).filter(isConcerned).map(subjectOf);
  // A side with nobody on the table can still win or lose.
  const always = table && moment.for !== 'command';
  return forcesIn(view, within, moment.for).filter(
    (force) => always || unitsOf(view, force).some(isConcerned),
  );
}

export function forEachSubject(view: Situation, { moment, within }: TaskOf<'eachSubject'>): Task[] {
  return runsOf([moment], subjectsOf(view, moment, within));
}

export function startRallies(view: Situation, { units }: TaskOf<'rally'>): Task[] {
  const subjects = units.map((id) => subjectOf(unitById(view, id)));
  return withAftermath(view, runsOf(momentsAt(view.ruleset, 'rally'), subjects));
}

/** Each unit that has lost SP is answered once, and then whatever those answers cost is. */
export function answerLosses(run: Transaction, { before, depth }: TaskOf<'afterLoss'>): Task[] {
  const view = run.state;
  const hurt = before.flatMap(({ unit: id, sp, enemy }): Subject[] => {
    const unit = unitById(view, id);
    const more = {
      ...(enemy !== undefined && { enemy }),
      ...(!isStanding(unit) && { hasFallen: true as const }),
    };
    return unit.sp < sp && !unit.dummy ? [{ ...subjectOf(unit), lost: sp - unit.sp, ...more }] : [];
  });
  if (hurt.length === 0) return [];
  if (depth >= LIMITS.chain) {
    const text = `Losses have set off further losses ${LIMITS.chain} times running, so the chain stops here.`;
    run.emit({ type: 'limitReached', text });
    return [];
  }
  const runs = momentsAt(view.ruleset, 'afterLoss').flatMap((moment) => {
    const { for: kind } = moment;
    if (kind === 'unit')
      return runsOf(
        [moment],
        hurt.filter(({ hasFallen }) => !hasFallen || outlivesUnit(moment, view.ruleset)),
      );
    const forces = groupedBy(
      hurt.map((one) => forceAround(one, kind)),
      (force) => JSON.stringify(force),
    );
    return runsOf(
      [moment],
      [...forces.values()].map(([force]) => force),
    );
  });
  return runs.length > 0 ? [...runs, ...watchEveryone(view, runs, depth + 1)] : [];
}
