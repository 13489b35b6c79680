import type { Forecast } from './mechanic';

/** Adds up the chances of outcomes that do the same harm, keeping their order. */
export function mergeOutcomes(outcomes: Forecast['outcomes']): Forecast['outcomes'] {
  const merged = new Map<string, Forecast['outcomes'][number]>();
  for (const outcome of outcomes) {
    const key = JSON.stringify(
      [outcome.target, outcome.striker].map((harm) =>
        harm.eliminated ? harm.exchange : [harm.spLoss, harm.markers.toSorted(), harm.fallBack],
      ),
    );
    const same = merged.get(key);
    if (same) same.probability += outcome.probability;
    else merged.set(key, { ...outcome });
  }
  return [...merged.values()];
}
