import { type Rolling, drawLot } from '../../dice/roll';
import type { Unit } from '../state';
import { byUnitId } from '../units';

/** Lowest score first, with ties by lot. The order in which the units are given plays no part. */
export function* rankByLot(
  units: readonly Unit[],
  scoreOf: (unit: Unit) => number,
  purpose: string,
): Rolling<Unit[]> {
  const tiers = new Map<number, Unit[]>();
  for (const unit of units.toSorted(byUnitId)) {
    const score = scoreOf(unit);
    tiers.set(score, [...(tiers.get(score) ?? []), unit]);
  }
  const ranked: Unit[] = [];
  for (const [, tied] of [...tiers].sort(([a], [b]) => a - b)) {
    while (tied.length > 0) {
      const drawn = yield* drawLot(tied, purpose);
      ranked.push(...tied.splice(tied.indexOf(drawn), 1));
    }
  }
  return ranked;
}
