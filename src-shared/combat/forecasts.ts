import type { Harm } from '../rules/schema/effect';
import { sum } from '../util/lists';
import { getOrCompute } from '../util/memoize';
import type { Forecast } from './mechanic';

/** One number to sum up a harm. Its average over a forecast is a mean, or a chance if 0 or 1. */
export type Measure = (harm: Harm) => number;

/** Elimination costs the unit all the `sp` that it has, and no harm costs more. */
export function spLost(sp: number): Measure {
  return (harm) => (harm.eliminated ? sp : Math.min(sp, harm.spLoss));
}

export const anyLoss: Measure = (harm) => Number(harm.eliminated || harm.spLoss > 0);

export const fallsBack: Measure = (harm) => Number(!harm.eliminated && harm.fallBack !== null);

export const anyEffect: Measure = (harm) =>
  Number(anyLoss(harm) + fallsBack(harm) + harm.markers.length > 0);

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

/** Adds up the chances of outcomes that do the same harm, keeping their order. */
export function mergeOutcomes(outcomes: Forecast['outcomes']): Forecast['outcomes'] {
  const essence = (harm: Harm): unknown =>
    harm.eliminated ? harm.exchange : [harm.spLoss, harm.markers.toSorted(), harm.fallBack];
  return mergeChances(outcomes, (one) => JSON.stringify([one.target, one.striker].map(essence)));
}
