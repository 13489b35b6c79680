import {
  type Distribution,
  distributionFrom,
  mean,
  repeated,
  standardDeviation,
} from '../../dice/distribution';
import { sum } from '../../util/lists';
import type { Measure } from '../forecasts';
import type { Effort } from '../mechanic';
import type { Pools } from './grouping';
import { groupsOdds } from './odds';
import { type GroupsTable, harmOf, targetsOf } from './table';

export interface GroupsSpread {
  distribution: Distribution;
  mean: number;
  standardDeviation: number;
}

/** Three ways to deal the same average result. */
export interface SpreadComparison {
  table: GroupsSpread;
  /** One roll, on which every result from 0 up is equally likely. */
  singleDie: GroupsSpread;
  /** A handful of dice, each of which scores 1 with the same chance. */
  bucket: GroupsSpread & { dice: number; hitChance: number };
  /** Of the table's odds: 0 when exact. */
  margin: number;
}

function spreadOf(chances: Distribution): GroupsSpread {
  const distribution = distributionFrom(chances.filter(({ probability }) => probability > 0));
  return {
    distribution,
    mean: mean(distribution),
    standardDeviation: standardDeviation(distribution),
  };
}

/** A die numbered from 0 has a mean of half its top face, so two sizes are blended to match. */
function singleDie(average: number): GroupsSpread {
  const top = Math.floor(2 * average);
  const larger = 2 * average - top;
  const die = (most: number, weight: number): Distribution =>
    Array.from({ length: most + 1 }, (_, value) => ({ value, probability: weight / (most + 1) }));
  return spreadOf([...die(top, 1 - larger), ...die(top + 1, larger)]);
}

/** As many dice as the attacker rolls, or more if those could not reach the mean. */
function bucket(average: number, attack: number): SpreadComparison['bucket'] {
  const dice = average < attack ? attack : Math.max(1, Math.ceil(2 * average));
  const hitChance = average / dice;
  const die = [
    { value: 0, probability: 1 - hitChance },
    { value: 1, probability: hitChance },
  ];
  return { ...spreadOf(repeated(die, dice)), dice, hitChance };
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
  const own = spreadOf(
    outcomes.map(({ targets: earned, probability }) => ({ value: score(earned), probability })),
  );
  return {
    table: own,
    singleDie: singleDie(own.mean),
    bucket: bucket(own.mean, pools.attack),
    margin,
  };
}
