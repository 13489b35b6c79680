import { LIMITS, poolLimit } from '../../util/limits';
import { sum } from '../../util/lists';
import type { Lattice } from './lattice';

/** The dice on each side of one roll, within the pool limit. */
export interface Pools {
  faces: number;
  attack: number;
  defence: number;
}

export interface GroupsOdds {
  /** Best first. `targets` are highest first, and empty for no effect. */
  outcomes: { targets: number[]; probability: number }[];
  /** 0 when exact; otherwise the odds are simulated, and this is their 95% margin. */
  margin: number;
}

/** Steps of work left. Counting them in place of time gives the same answer on every machine. */
export interface Budget {
  left: number;
}

/** The hands whose best grouping earns these targets, highest first. */
export interface Earning {
  targets: number[];
  hands: number[];
}

const MOST_PIPS = Math.max(8 * poolLimit(8), LIMITS.groupsFaces * poolLimit(LIMITS.groupsFaces));

/**
 * Lays the groups end to end on a line of pips: those `fixed`, then `repeated` for ever. For each
 * point on the line, gives where its group ends. A die's pips past that end are wasted.
 */
export function groupEnds(
  fixed: readonly number[],
  repeated: number,
  pips = MOST_PIPS,
): Int32Array {
  const ends = new Int32Array(pips + 1);
  for (let start = 0, group = 0; start <= pips; group++) {
    const end = start + (fixed[group] ?? repeated);
    ends.fill(end, start, Math.min(end, pips + 1));
    start = end;
  }
  return ends;
}

/** How far along the line each hand up to `last` can reach, with its dice in the best order. */
export function furthestReach(lattice: Lattice, ends: Int32Array, last: number): Uint16Array {
  const { faces, without } = lattice;
  const reach = new Uint16Array(last + 1);
  for (let hand = 1, at = faces; hand <= last; hand++) {
    let best = 0;
    for (let face = 1; face <= faces; face++) {
      const smaller = without[at++] ?? -1;
      if (smaller < 0) continue;
      const before = reach[smaller] ?? 0;
      const after = Math.min(before + face, ends[before] ?? 0);
      if (after > best) best = after;
    }
    reach[hand] = best;
  }
  return reach;
}

/**
 * The rule of grouping: as many of the highest target as can be met, then of the next, and so on.
 * `targets` fall and `hands` rise. Gives `null` if the budget runs out.
 */
export function bestGroupings(
  lattice: Lattice,
  hands: number[],
  targets: readonly number[],
  budget: Budget,
): Earning[] | null {
  const lowest = targets.at(-1);
  if (lowest === undefined) return [{ targets: [], hands }];
  const settled: Earning[] = [];
  const open = [{ fixed: [] as number[], target: targets[0] ?? lowest, hands }];
  for (let task = open.pop(); task; task = open.pop()) {
    const { fixed, target } = task;
    const last = task.hands.at(-1) ?? 0;
    budget.left -= (last + 1) * lattice.faces;
    if (budget.left < 0) return null;
    const reach = furthestReach(lattice, groupEnds(fixed, target), last);
    const byReach: (number[] | undefined)[] = [];
    for (const hand of task.hands) (byReach[reach[hand] ?? 0] ??= []).push(hand);

    const onward = new Map<string, (typeof open)[number]>();
    byReach.forEach((alike = [], pips) => {
      const beyond = pips - sum(fixed);
      const earned = [...fixed, ...new Array<number>(Math.floor(beyond / target)).fill(target)];
      const leftover = beyond % target;
      const next = targets.find((lower) => lower <= leftover);
      if (next === undefined) settled.push({ targets: earned, hands: alike });
      // A leftover too small for two groups makes one, and needs no further search.
      else if (leftover < next + lowest) settled.push({ targets: [...earned, next], hands: alike });
      else {
        const key = `${earned.length} ${next}`;
        const together = alike.concat(onward.get(key)?.hands ?? []).sort((a, b) => a - b);
        onward.set(key, { fixed: earned, target: next, hands: together });
      }
    });
    open.push(...onward.values());
  }
  return settled;
}

/** Sorts lists of targets with the best first: the greatest in dictionary order. */
export function bestFirst(a: readonly number[], b: readonly number[]): number {
  const at = a.findIndex((target, index) => target !== b[index]);
  return at < 0 ? b.length - a.length : (b[at] ?? 0) - (a[at] ?? 0);
}
