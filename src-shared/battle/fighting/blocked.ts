import { readCell } from '../../combat/cells';
import type { Procedure, ProcedureStep } from '../../combat/procedure/schema';
import type { Rolling } from '../../dice/roll';
import { gridOf } from '../../grid/grid';
import {
  isDiced,
  multiplyHarm,
  NO_HARM,
  sumEffects,
  type Effect,
  type Harm,
} from '../../rules/schema/effect';
import type { Ruleset } from '../../rules/schema/ruleset';
import { strengthOf } from '../../rules/strength';
import { memoize } from '../../util/memoize';
import type { Situation, Task, Unit } from '../state/state';
import { Transaction } from '../state/transaction';
import { scaledStrength } from './blowOdds';
import { applyHits } from './effects';
import { noHitOn } from './hits';

// What a unit suffers when it must fall back and cannot.

/** The id of the procedure that `penaltyAsSteps` makes. */
export const BLOCKED = 'blocked';

/** The penalty as a procedure of one step, for a unit that is so many squares `short`. */
export function penaltyAsSteps(
  { switches: { blocked } }: Ruleset,
  short: number,
): Procedure | null {
  if (blocked.penalty !== 'effect') return null;
  const steps: ProcedureStep[] = [
    { do: 'apply', effect: blocked.effect, times: blocked.each ? short : 1 },
  ];
  return { id: BLOCKED, name: 'Blocked', reply: 'none', steps, notes: '' };
}

const penaltyEffects = memoize((ruleset: Ruleset): Effect[] => {
  const { blocked } = ruleset.switches;
  return blocked.penalty === 'effect'
    ? (readCell([], blocked.effect, ruleset)?.defender ?? [])
    : [];
});

/** Whether the penalty calls for dice or a choice, or directs play, so that the odds of a fight cannot count it. */
export function isPenaltyOpen(ruleset: Ruleset): boolean {
  return penaltyEffects(ruleset).some(
    (effect) => isDiced(effect) || effect.kind === 'choice' || sumEffects([effect]).directions,
  );
}

/** A penalty that the author wrote, such as `d3 SP for each hex short`. `null` for a built-in one. */
export function describePenalty({ ruleset, board }: Situation): string | null {
  const { blocked } = ruleset.switches;
  if (blocked.penalty !== 'effect') return null;
  return blocked.each
    ? `${blocked.effect} for each ${gridOf(board).words[0]} short`
    : blocked.effect;
}

/** The part that needs no dice. `before` is from before the roll, whose own marker does not count. */
export function blockedPenalty({ ruleset }: Situation, before: Unit, short = 1): Harm {
  const rule = ruleset.switches.blocked;
  const { perSp } = strengthOf(ruleset);
  if (rule.penalty === 'effect') {
    const harm = scaledStrength(
      multiplyHarm(sumEffects(penaltyEffects(ruleset)), rule.each ? short : 1),
      perSp,
    );
    return { ...harm, fallBack: null, spLoss: harm.eliminated ? before.sp : harm.spLoss };
  }
  const markers = rule.penalty === 'marker' ? [rule.marker] : [];
  const losesSp = rule.penalty === 'loss' || markers.some((id) => before.markers.includes(id));
  return { ...NO_HARM, spLoss: losesSp ? perSp : 0, markers };
}

/** A penalty that must wait for dice or a choice is returned as a task. */
export function* penaliseBlocked(run: Transaction, before: Unit, short: number): Rolling<Task[]> {
  run.emit({ type: 'blocked', unit: before.id });
  if (isPenaltyOpen(run.state.ruleset)) return [{ do: 'blocked', unit: before.id, short }];
  yield* applyHits(run, [{ ...noHitOn(before), ...blockedPenalty(run.state, before, short) }]);
  return [];
}
