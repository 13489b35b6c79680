import type { FightRole } from '../rules/formulas/inputs';
import { NO_HARM, harmKey, joinHarms, multiplyHarm, type Harm } from '../rules/schema/effect';
import { sum } from '../util/lists';
import { getOrCompute, memoize } from '../util/memoize';
import type { Forecast, Outcome } from './mechanic';

/** One number to sum up a harm. Its average over a forecast is a mean, or a chance if 0 or 1. */
export type Measure = (harm: Harm) => number;

/** Elimination costs the unit all the `sp` that it has, and no harm costs more. */
export function spLost(sp: number): Measure {
  return (harm) => (harm.eliminated ? sp : Math.min(sp, harm.spLoss));
}

export const anyLoss: Measure = (harm) => Number(harm.eliminated || harm.spLoss > 0);

export const fallsBack: Measure = (harm) => Number(!harm.eliminated && harm.fallBack !== null);

export const anyEffect: Measure = (harm) => Number(harmKey(harm) !== harmKey(NO_HARM));

export function gainsMarker(marker: string): Measure {
  return (harm) => Number(!harm.eliminated && harm.markers.includes(marker));
}

/** The average of a measure of what the target suffers. */
export function expected({ outcomes }: Forecast, measure: Measure): number {
  return sum(outcomes.map(({ target, probability }) => measure(target) * probability));
}

/** Adds up the chances that share a key. Each sum takes the place of the first of them. */
export function mergeChances<T extends { probability: number }>(
  chances: readonly T[],
  keyOf: (chance: T) => string,
): T[] {
  const merged = new Map<string, T>();
  for (const chance of chances) {
    const same = getOrCompute(merged, keyOf(chance), () => ({ ...chance, probability: 0 }));
    same.probability += chance.probability;
  }
  return [...merged.values()];
}

const keyOf = memoize(harmKey);

/** Adds up the chances of outcomes that do the same harm, keeping their order. */
export function mergeOutcomes(outcomes: Forecast['outcomes']): Forecast['outcomes'] {
  return mergeChances(outcomes, (one) => `${keyOf(one.target)} / ${keyOf(one.striker)}`);
}

export const NO_OUTCOME: Outcome = { target: NO_HARM, striker: NO_HARM };

function joined(first: Harm, second: Harm): Harm {
  return second === NO_HARM ? first : joinHarms(first, second);
}

export function joinOutcomes(first: Outcome, second: Outcome): Outcome {
  return {
    target: joined(first.target, second.target),
    striker: joined(first.striker, second.striker),
  };
}

export function multiplyOutcome({ target, striker }: Outcome, times: number): Outcome {
  return { target: multiplyHarm(target, times), striker: multiplyHarm(striker, times) };
}

/** An outcome whose target was, in the fight itself, the one in this role. */
export function withTargetAs(role: FightRole, outcome: Outcome): Outcome {
  return role === 'defender' ? outcome : { target: outcome.striker, striker: outcome.target };
}
