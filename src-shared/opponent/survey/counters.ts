import { contextOf } from '../../battle/fighting/context';
import { isPlaced } from '../../battle/movement/ground';
import { counterOf } from '../../battle/state/counters';
import type { Situation, Unit } from '../../battle/state/state';
import type { Counter } from '../../rules/schema/values';
import { byId, sum } from '../../util/lists';
import { getOrCompute } from '../../util/memoize';
import { aimsOf } from './aims';
import { edgeOver, nearestFoe } from './matchUp';

// A counter may be ammunition, fatigue or a mere tally. Only the odds say which: fights are foreseen
// with it empty and with it full, and the difference is shared among its points.

/** How far a counter that starts empty is taken to rise. */
const SOME = 4;
/** A later fight counts for less than this one, or a last round of ammunition would never be fired. */
const LATER = 0.5;
/** A point of the counter that pays for orders. */
const AN_ORDER = 0.15;

/** What one point more is worth to a unit's side, against the nearest enemy. */
function worthOfPoint(view: Situation, unit: Unit, counter: Counter): number {
  if (!isPlaced(unit) || view.turn >= view.setting.turnLimit) return 0;
  const foe = nearestFoe(view, unit);
  if (!foe) return 0;
  const edgeAt = (value: number): number => {
    const values = { [counter.id]: value };
    const ours = contextOf(view, unit, { values });
    const theirs = contextOf(view, foe, counter.of === 'game' ? { values } : {});
    return edgeOver(view, [unit, ours], [foe, theirs]);
  };
  const holder = { unit, side: unit.side };
  const start = counterOf({ ...view, counters: {} }, counter, holder);
  const full = Math.max(start || SOME, counterOf(view, counter, holder));
  return (LATER * (edgeAt(full) - edgeAt(0))) / full;
}

/** What changes to counters, by their ids, cost the side of the unit that they befall, in SP. */
export type CounterCosts = (unit: Unit, changes?: Readonly<Record<string, number>>) => number;

/** For one decision, since it remembers what it has worked out. */
export function counterCostsIn(view: Situation): CounterCosts {
  const worths = new Map<string, number>();
  return (unit, changes = {}) =>
    sum(
      Object.entries(changes).map(([id, by]) => {
        const counter = byId(view.ruleset.counters, id);
        const change = Math.max(by, -counterOf(view, counter, { unit, side: unit.side }));
        const worth = getOrCompute(
          worths,
          `${id} ${unit.id}`,
          () =>
            worthOfPoint(view, view.units[unit.id] ?? unit, counter) +
            (aimsOf(view)?.ofCounter(counter, unit).worth ?? 0) +
            AN_ORDER * Number(id === view.ruleset.orders?.counter),
        );
        return -change * worth;
      }),
    );
}
