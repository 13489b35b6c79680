import { type Distribution, distributionFrom, repeated } from '../../dice/distribution';
import { sum } from '../../util/lists';
import { type Curve, curveOf } from '../curves';
import type { Measure } from '../forecasts';
import type { Effort } from '../mechanic';
import type { Pools } from './grouping';
import { groupsOdds } from './odds';
import { type GroupsTable, harmOf, targetsOf } from './table';

/** Three ways to deal the same average result. */
export interface SpreadComparison {
  table: Curve;
  /** One roll, on which every result from 0 up is equally likely. */
  singleDie: Curve;
  /** A handful of dice, each of which scores 1 with the same chance. */
  bucket: Curve & { dice: number; hitChance: number };
  /** Of the table's odds: 0 when exact. */
  margin: number;
}

function curveFrom(label: string, chances: Distribution): Curve {
  return curveOf(label, distributionFrom(chances.filter(({ probability }) => probability > 0)));
}

/** A die numbered from 0 has a mean of half its top face, so two sizes are blended to match. */
function singleDie(average: number): Curve {
  const top = Math.floor(2 * average);
  const larger = 2 * average - top;
  const die = (most: number, weight: number): Distribution =>
    Array.from({ length: most + 1 }, (_, value) => ({ value, probability: weight / (most + 1) }));
  return curveFrom('A single die', [...die(top, 1 - larger), ...die(top + 1, larger)]);
}

/** As many dice as the attacker rolls, or more if those could not reach the mean. */
function bucket(average: number, attack: number): SpreadComparison['bucket'] {
  const dice = average < attack ? attack : Math.max(1, Math.ceil(2 * average));
  const hitChance = average / dice;
  const die = [
    { value: 0, probability: 1 - hitChance },
    { value: 1, probability: hitChance },
  ];
  return { ...curveFrom(`A bucket of ${dice} dice`, repeated(die, dice)), dice, hitChance };
}

/**
 * How widely a table's results vary, beside a single die and a bucket of dice with the same mean.
 * With no `measure`, a group scores its row's rank: 1 for the lowest row, 2 for the next.
 */
export function compareSpread(
  table: GroupsTable,
  pools: Pools,
  effort: Effort,
  measure?: Measure,
): SpreadComparison {
  const targets = targetsOf(table);
  const score = (earned: number[]): number =>
    measure?.(harmOf(table, earned)) ??
    sum(earned.map((target) => targets.length - targets.indexOf(target)));
  const { outcomes, margin } = groupsOdds(targets, pools, effort);
  const scores = outcomes.map((one) => ({
    value: score(one.targets),
    probability: one.probability,
  }));
  const own = curveFrom('This table', scores);
  const { mean } = own;
  return { table: own, singleDie: singleDie(mean), bucket: bucket(mean, pools.attack), margin };
}
