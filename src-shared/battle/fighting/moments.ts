import { programOf } from '../../combat/procedure/mechanic';
import type { Procedure } from '../../combat/procedure/schema';
import { directs, type Harm } from '../../rules/schema/effect';
import type { Moment, MomentTime } from '../../rules/schema/moment';
import { methodById, type Ruleset } from '../../rules/schema/ruleset';
import { runAtMoment } from '../../rules/speech';
import { byId, groupedBy } from '../../util/lists';
import { memoize, memoizePair } from '../../util/memoize';
import { assertDefined } from '../../util/result';
import { type Force } from '../state/command';
import { WHOLE_GAME } from '../state/forces';
import type { Situation } from '../state/state';
import type { Task } from '../state/tasks';

// What a ruleset's moments are, and what each could do.

const byTime = memoize(({ moments }: Ruleset) => groupedBy(moments, ({ at }) => at));
const NO_MOMENTS: readonly Moment[] = [];

export function momentsAt(ruleset: Ruleset, at: MomentTime): readonly Moment[] {
  return byTime(ruleset).get(at) ?? NO_MOMENTS;
}

/** The task that runs the moments of one time in the turn, if there are any. */
export function momentsDue({ ruleset }: Situation, at: MomentTime, within = WHOLE_GAME): Task[] {
  return momentsAt(ruleset, at).length > 0 ? [{ do: 'moments', at, within }] : [];
}

export function concerns({ side, command }: Moment, subject: Force): boolean {
  return (
    (side ?? subject.side) === subject.side && (command ?? subject.command) === subject.command
  );
}

/** What a moment runs. Its subject rolls the dice, unless a step says otherwise. */
export const procedureOf = memoizePair((moment: Moment, ruleset: Ruleset): Procedure =>
  assertDefined(runAtMoment(methodById(ruleset, moment.procedure)), 'a table to roll on'),
);

/** Each thing that a moment might do. */
export function possibleAt(moment: Moment, ruleset: Ruleset): Harm[] {
  return programOf(procedureOf(moment, ruleset), ruleset).possible;
}

function isArrival(harm: Harm): boolean {
  return directs(harm, 'arrive');
}

/** Whether it is for units that have yet to come on, those on the table, or both. */
export function audienceOf(
  moment: Moment,
  ruleset: Ruleset,
): { reserves: boolean; table: boolean } {
  const possible = possibleAt(moment, ruleset).filter((harm) => !directs(harm, 'say'));
  const reserves = possible.some(isArrival);
  return { reserves, table: !reserves || (moment.for !== 'unit' && !possible.every(isArrival)) };
}

/** Whether it is worth running for a unit that has been destroyed, as a test of its nerve is not. */
export function outlivesUnit(moment: Moment, ruleset: Ruleset): boolean {
  return possibleAt(moment, ruleset).some(
    ({ directions = [], counters = {} }) =>
      directions.some(({ kind }) =>
        ['win', 'lose', 'endBattle', 'endGo', 'passedOn', 'say'].includes(kind),
      ) || Object.keys(counters).some((id) => byId(ruleset.counters, id).of !== 'unit'),
  );
}
