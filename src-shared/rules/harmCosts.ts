import type { Forecast, Outcome } from '../combat/mechanic';
import { bestOf } from '../util/lists';
import { memoize } from '../util/memoize';
import { sumEffects, withChosen, type ChoiceOptions, type Harm } from './schema/effect';

// One rough measure for harms of every kind, by which options are compared and units are priced.

/** What each thing costs a unit, in SP. */
export const HARM_COSTS = { marker: 0.4, square: 0.3 };

const harmsOf = memoize((options: ChoiceOptions): Harm[] => options.map(sumEffects));

/** What a harm comes to if its owner takes the cheapest option of each choice in turn. */
export function withChoicesMade(
  { choices = [], ...certain }: Harm,
  costOf: (harm: Harm) => number,
  scaled = (option: Harm): Harm => option,
): Harm {
  return choices.reduce<Harm>((soFar, options) => {
    const results = harmsOf(options).map((option) => withChosen(soFar, scaled(option)));
    return bestOf(results, (result) => -costOf(result)) ?? soFar;
  }, certain);
}

/** To a unit with `sp` left, which no harm costs more than. `perSp` is for strength counted in HP. */
export function costOfHarm(harm: Harm, sp: number, perSp = 1): number {
  const { spLoss, spRegained = 0, markers, markersRemoved = [], fallBack } = harm;
  if (harm.eliminated || spLoss >= sp) return sp / perSp;
  if (harm.choices) {
    const costOf = (settled: Harm): number => costOfHarm(settled, sp, perSp);
    return costOf(withChoicesMade(harm, costOf));
  }
  const cost =
    (spLoss - spRegained) / perSp +
    HARM_COSTS.marker * (markers.length - markersRemoved.length) +
    HARM_COSTS.square * (fallBack?.squares ?? 0);
  return Math.min(sp / perSp, cost);
}

/** What a blow costs one of its combatants on average. */
export function meanCost({ outcomes }: Forecast, to: keyof Outcome, sp: number, perSp = 1): number {
  return outcomes.reduce((mean, one) => mean + one.probability * costOfHarm(one[to], sp, perSp), 0);
}
