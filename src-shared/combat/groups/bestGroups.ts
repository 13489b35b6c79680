import { sum } from '../../util/lists';
import { recentValues } from '../../util/memoize';
import { assertDefined } from '../../util/result';
import { bestGroupings, furthestReach, groupEnds, type Budget } from './grouping';
import { countFaces, handsWithin, type Lattice } from './lattice';
import type { GroupsBreakdown } from './working';

export type Grouping = Pick<GroupsBreakdown, 'groups' | 'unused'>;

const highestFirst = (a: number, b: number): number => b - a;

function earnedByWhole(lattice: Lattice, targets: readonly number[], spent: Budget): number[] {
  const allowance = { left: Number.MAX_SAFE_INTEGER };
  const [earning] = bestGroupings(lattice, [lattice.size - 1], targets, allowance) ?? [];
  spent.left -= Number.MAX_SAFE_INTEGER - allowance.left + lattice.without.length;
  return assertDefined(earning, 'a grouping').targets;
}

/** The targets that these dice earn, highest first. The work is charged to `spent`. */
export function targetsEarned(
  dice: readonly number[],
  targets: readonly number[],
  spent: Budget = { left: 0 },
): number[] {
  return earnedByWhole(handsWithin(countFaces(dice)), targets, spent);
}

function searchGrouping(dice: readonly number[], targets: readonly number[]): Grouping {
  const lattice = handsWithin(countFaces(dice));
  const earned = earnedByWhole(lattice, targets, { left: 0 });
  const ends = groupEnds(earned, sum(dice) + 1);
  const reach = furthestReach(lattice, ends, lattice.size - 1);
  const groups = earned.map((target) => ({ target, dice: [] as number[] }));
  const groupEnd = earned.map((_, group) => sum(earned.slice(0, group + 1)));
  const unused: number[] = [];

  // Walk back from the whole roll, taking off a die that a best order could have ended with.
  for (let hand = lattice.size - 1; hand > 0;) {
    const options = lattice.without.subarray(hand * lattice.faces, (hand + 1) * lattice.faces);
    const reached = reach[hand];
    const index = options.findIndex((smaller, face) => {
      const before = reach[smaller];
      return before !== undefined && Math.min(before + face + 1, ends[before] ?? 0) === reached;
    });
    hand = assertDefined(options[index], 'a last die');
    const end = ends[reach[hand] ?? 0] ?? 0;
    (groups[groupEnd.indexOf(end)]?.dice ?? unused).push(index + 1);
  }
  for (const group of groups) group.dice.sort(highestFirst);
  return { groups, unused: unused.sort(highestFirst) };
}

/** A playtest rolls the same few thousand hands again and again. */
const groupings = recentValues<Grouping>(4096);

/** The best grouping, made with the fewest pips. `targets` are highest first. */
export function groupDice(dice: readonly number[], targets: readonly number[]): Grouping {
  const key = `${countFaces(dice).join()} ${targets.join()}`;
  return groupings(key, () => searchGrouping(dice, targets));
}
