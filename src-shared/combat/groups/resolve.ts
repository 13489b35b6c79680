import { NO_HARM, describeHarm } from '../../rules/schema/effect';
import { sum } from '../../util/lists';
import { assertDefined } from '../../util/result';
import type { CombatRules, Picks, Resolution } from '../mechanic';
import { type Budget, bestGroupings, furthestReach, groupEnds } from './grouping';
import { type Lattice, countFaces, handsWithin } from './lattice';
import { type GroupsTable, harmOf, rowsInWords, targetsOf } from './table';
import type { GroupsBreakdown } from './working';

export type Grouping = Pick<GroupsBreakdown, 'groups' | 'unused'>;

const highestFirst = (a: number, b: number): number => b - a;

/** Each defence die cancels one attack die that shows the same face. */
export function cancelDice(
  attack: readonly number[],
  defence: readonly number[],
): { cancelled: number[]; surviving: number[] } {
  const surviving = attack.toSorted(highestFirst);
  const cancelled = defence.toSorted(highestFirst).filter((die) => {
    const at = surviving.indexOf(die);
    if (at >= 0) surviving.splice(at, 1);
    return at >= 0;
  });
  return { cancelled, surviving };
}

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

/** The best grouping, made with the fewest pips. `targets` are highest first. */
export function groupDice(dice: readonly number[], targets: readonly number[]): Grouping {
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

function resolutionOf(
  table: GroupsTable,
  dice: Pick<GroupsBreakdown, 'attack' | 'defence' | 'cancelled' | 'groups' | 'unused'>,
  { die: faces, markers }: CombatRules,
): Resolution<GroupsBreakdown> {
  const earned = dice.groups.map(({ target }) => target);
  const target = harmOf(table, earned);
  const rows = rowsInWords(table, markers);
  return {
    target,
    striker: NO_HARM,
    score: earned[0] ?? 0,
    working: { mechanic: 'groups', table: table.name, faces, ...dice, rows },
    result: describeHarm(target, markers),
  };
}

/** Cancels and groups dice that are already rolled. */
export function resolveDice(
  table: GroupsTable,
  attack: number[],
  defence: number[],
  rules: CombatRules,
): Resolution<GroupsBreakdown> {
  const { cancelled, surviving } = cancelDice(attack, defence);
  const grouping = groupDice(surviving, targetsOf(table));
  return resolutionOf(table, { attack, defence, cancelled, ...grouping }, rules);
}

/** One row is picked for each group, from the rows listed lowest first. */
export const groupsPicks: Picks<GroupsTable, GroupsBreakdown> = {
  several: true,
  hint: 'One row for each group.',
  results: (table, markers) =>
    rowsInWords(table, markers)
      .map(({ target, text }) => `${text} (${target}+)`)
      .reverse(),
  resolve(table, places, rules) {
    const targets = targetsOf(table).reverse();
    const earned = places.flatMap((place) => targets[place] ?? []).sort(highestFirst);
    const groups = earned.map((target) => ({ target, dice: [] }));
    const noDice = { attack: [], defence: [], cancelled: [], groups, unused: [] };
    return resolutionOf(table, noDice, rules);
  },
};
