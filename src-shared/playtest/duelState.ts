import { scaledStrength } from '../battle/fighting/blowOdds';
import { counterEvents } from '../battle/state/counters';
import type { Hit, Situation, Unit } from '../battle/state/state';
import { NO_HARM, joinHarms, sumEffects, type Harm } from '../rules/schema/effect';
import { strengthOf } from '../rules/strength';
import { shallowCopy } from '../util/copy';
import { bestOf, byId } from '../util/lists';

// All of a duel that can change, and what a result does to it. A battle's own events would do the
// same, but are too slow for the many thousands of states that a duel reaches.

export type Pair = [Unit, Unit];

export interface DuelState {
  pair: Pair;
  counters: Record<string, number>;
}

/** By `keyOf` each state. */
export type Chances = Map<string, { state: DuelState; probability: number }>;

export function keyOf({ pair, counters }: DuelState): string {
  const units = pair.map(({ sp, markers }) => `${sp} ${markers.join()}`);
  return `${units.join('/')} ${Object.entries(counters).sort().join()}`;
}

export function add(
  chances: Chances,
  state: DuelState,
  probability: number,
  key = keyOf(state),
): void {
  const held = chances.get(key);
  if (held) held.probability += probability;
  else chances.set(key, { state, probability });
}

/** Lower is better for the unit. SP count above all, and then markers. */
function costOf({ eliminated, spLoss, spRegained = 0, markers }: Harm): number {
  return eliminated ? Number.MAX_SAFE_INTEGER : (spLoss - spRegained) * 100 + markers.length;
}

/** Each choice goes to the option that costs least. */
export function withChoicesMade({ ruleset }: Situation, hit: Hit): Hit {
  if (!hit.choices) return hit;
  const { perSp } = strengthOf(ruleset);
  const chosen = hit.choices.flatMap((options) => {
    const harms = options.map((effects) => scaledStrength(sumEffects(effects), perSp));
    return bestOf(harms, (harm) => -costOf(harm)) ?? [];
  });
  return { ...hit, ...chosen.reduce(joinHarms, hit) };
}

/** A marker that the same roll both gives and removes stays. */
function hurt(unit: Unit, harm: Harm): Unit {
  const { eliminated, spLoss, spRegained = 0, markersRemoved = [] } = harm;
  const left = eliminated ? 0 : unit.sp - spLoss;
  if (left <= 0) return shallowCopy(unit, { sp: 0, markers: [] });
  const kept = unit.markers.filter((marker) => !markersRemoved.includes(marker));
  const markers = [...new Set([...kept, ...harm.markers])].sort();
  return shallowCopy(unit, { sp: Math.min(unit.startSp, left + spRegained), markers });
}

/** `hits` take effect together. */
export function struck(
  view: Situation,
  { pair, counters }: DuelState,
  hits: readonly Hit[],
): DuelState {
  let after = counters;
  const units = pair.map((unit) => {
    const own: Harm[] = hits.filter((hit) => hit.unit.id === unit.id);
    const harm = own.length > 0 ? own.reduce(joinHarms) : NO_HARM;
    for (const [id, by] of Object.entries(harm.counters ?? {})) {
      const [counter, now] = [byId(view.ruleset.counters, id), { ...view, counters: after }];
      const [event] = counterEvents(now, counter, { unit, side: unit.side }, (from) => from + by);
      if (event?.type === 'counted') after = { ...after, [event.key]: event.to };
    }
    return hurt(unit, harm);
  });
  return { pair: units as Pair, counters: after };
}
