import type { OpenChoice } from '../battle/fighting/choices';
import { contextOf } from '../battle/fighting/context';
import { prospectOf } from '../battle/foresight/prospects';
import { findPlaced } from '../battle/movement/ground';
import type { Action } from '../battle/state/actions';
import type { Situation, Unit } from '../battle/state/state';
import { unitById } from '../battle/state/units';
import { counterCostsIn } from './survey/counters';
import { gainOf } from './survey/matchUp';
import { costOfOption } from './survey/results';

/** What a unit that is being charged would lose by the melee, which it escapes by falling back. */
function costOfStanding(view: Situation, unit: Unit, { cause }: OpenChoice): number {
  const { unit: charged, enemy = '' } = cause?.at === 'charged' ? (cause.subject ?? {}) : {};
  const foe = charged === unit.id && findPlaced(view, enemy);
  if (!foe) return 0;
  return gainOf(view, foe, contextOf(view, foe, { moved: 1 }), contextOf(view, unit), 'melee');
}

/** The option that costs least once it is played out, a blocked fall-back included. */
export function cheapestOption(view: Situation, choice: OpenChoice): Action {
  const unit = unitById(view, choice.soFar.unit.id);
  const counterCosts = counterCostsIn(view);
  const standing = costOfStanding(view, unit, choice);
  const costs = choice.options.map(({ hit: { directions, ...hit } }) => {
    const prospect = prospectOf(view, hit);
    const harm = { ...prospect, directions, eliminated: prospect.destroyed, exchange: false };
    return costOfOption(view, unit, harm, counterCosts) + (prospect.fallBack ? 0 : standing);
  });
  return bestAnswer(costs.map((cost) => -cost));
}

/** The answer that picks the first of the choices that are worth most. */
export function bestAnswer(worths: readonly number[]): Action {
  return { type: 'answer', choice: worths.indexOf(Math.max(...worths)) + 1 };
}
