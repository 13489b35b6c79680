import type { OpenChoice } from '../battle/fighting/choices';
import { standingOf } from '../battle/fighting/victory';
import { prospectOf } from '../battle/foresight/prospects';
import type { Action } from '../battle/state/actions';
import type { Situation, Unit } from '../battle/state/state';
import { unitById } from '../battle/state/units';
import { costOfHarm } from '../rules/harmCosts';
import type { Harm } from '../rules/schema/effect';
import { strengthOf } from '../rules/strength';
import { counterCostsIn, type CounterCosts } from './survey/counters';

/** What each thing costs in SP, besides the harm itself. */
const COSTS = { destroyed: 3, broken: 10, turningTail: 0.2, objective: 1.5 };

/**
 * What an option costs a unit's side, given all that it would come to. The computer chooses by this,
 * and expects its enemy to do the same.
 */
export function costOfOption(
  view: Situation,
  unit: Unit,
  harm: Harm,
  counterCosts: CounterCosts,
): number {
  const { fallBack, eliminated, counters } = harm;
  const lost = eliminated ? unit.sp : Math.min(unit.sp, harm.spLoss);
  const { breakPoint, lostSp } = standingOf(view, unit.side);
  const isLeaving = fallBack !== null || lost === unit.sp;
  return (
    costOfHarm(harm, unit.sp, strengthOf(view.ruleset).perSp) +
    counterCosts(unit, counters) +
    COSTS.destroyed * Number(lost === unit.sp) +
    COSTS.broken * Number(lost > 0 && lostSp + lost >= breakPoint) +
    COSTS.turningTail * Number(fallBack?.kind === 'retreat') +
    COSTS.objective * Number(isLeaving && view.objectives.some(({ square }) => square === unit.at))
  );
}

/** The option that costs least once it is played out, a blocked fall-back included. */
export function cheapestOption(view: Situation, { soFar, options }: OpenChoice): Action {
  const unit = unitById(view, soFar.unit.id);
  const counterCosts = counterCostsIn(view);
  const costs = options.map(({ hit }) => {
    const prospect = prospectOf(view, hit);
    const harm = { ...prospect, eliminated: prospect.destroyed, exchange: false };
    return costOfOption(view, unit, harm, counterCosts);
  });
  return bestAnswer(costs.map((cost) => -cost));
}

/** The answer that picks the first of the choices that are worth most. */
export function bestAnswer(worths: readonly number[]): Action {
  return { type: 'answer', choice: worths.indexOf(Math.max(...worths)) + 1 };
}
