import { seededChance } from '../../dice/generator';
import { sum } from '../../util/lists';
import { cancelFaces } from '../procedure/faces';
import { targetsEarned } from './bestGroups';
import { bestFirst, type Budget, type GroupsOdds, type Pools } from './grouping';
import { countFaces } from './lattice';

const FEWEST_ROLLS = 25;
const STEPS_PER_DIE = 60;

/** Takes dice that come to exactly `pips` out of `counts`, highest first, if any do. */
function takeExactly(counts: number[], pips: number, face = counts.length): boolean {
  if (pips === 0) return true;
  if (face === 0) return false;
  const held = counts[face - 1] ?? 0;
  for (let taken = Math.min(held, Math.floor(pips / face)); taken >= 0; taken--) {
    counts[face - 1] = held - taken;
    const below = counts.reduce(
      (total, count, at) => total + (at < face - 1 ? count * (at + 1) : 0),
      0,
    );
    if (below < pips - taken * face) break;
    if (takeExactly(counts, pips - taken * face, face - 1)) return true;
  }
  counts[face - 1] = held;
  return false;
}

/**
 * No grouping beats dividing the total, so when those groups are easily made they are the best.
 * With many dice they nearly always are, which spares the full search.
 */
export function targetsByDividing(
  dice: readonly number[],
  targets: readonly number[],
): number[] | null {
  const earned: number[] = [];
  let spare = sum(dice);
  for (const target of targets) for (; spare >= target; spare -= target) earned.push(target);
  const counts = countFaces(dice);
  for (const target of earned) {
    let waste = 0;
    while (!takeExactly(counts, target + waste)) if (++waste > spare) return null;
    spare -= waste;
  }
  return earned;
}

/** A die that meets the highest target is a group by itself, and need not be searched. */
function targetsOfRoll(
  dice: readonly number[],
  targets: readonly number[],
  budget: Budget,
): number[] {
  const [highest = Infinity] = targets;
  const rest = dice.filter((die) => die < highest);
  const alone = new Array<number>(dice.length - rest.length).fill(highest);
  return [...alone, ...(targetsByDividing(rest, targets) ?? targetsEarned(rest, targets, budget))];
}

/** Rolls until `steps` are spent. The seed is fixed, so the same question gets the same answer. */
export function simulateOdds(targets: readonly number[], pools: Pools, steps: number): GroupsOdds {
  const { faces, attack, defence } = pools;
  const chance = seededChance(attack, defence);
  const budget = { left: steps };
  const seen = new Map<string, { targets: number[]; times: number }>();
  let rolls = 0;
  for (; budget.left > 0 || rolls < FEWEST_ROLLS; rolls++) {
    const { ours: surviving } = cancelFaces(
      chance.dice(attack, faces),
      chance.dice(defence, faces),
    );
    const earned = targetsOfRoll(surviving, targets, budget);
    budget.left -= STEPS_PER_DIE * (attack + defence + 1);
    const key = earned.join();
    seen.set(key, { targets: earned, times: (seen.get(key)?.times ?? 0) + 1 });
  }
  const outcomes = [...seen.values()]
    .map(({ targets, times }) => ({ targets, probability: times / rolls }))
    .sort((a, b) => bestFirst(a.targets, b.targets));
  return { outcomes, margin: 1.96 * Math.sqrt(0.25 / rolls) };
}
