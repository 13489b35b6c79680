import {
  type Distribution,
  distributionFrom,
  mean,
  standardDeviation,
} from '../../dice/distribution';
import type { OneRollTable } from '../../rules/schema/oneRollTable';

const ROUNDINGS = { down: Math.floor, up: Math.ceil, nearest: Math.round };

/** Binary fractions would put 14.5 a hair below itself, and so round it the wrong way. */
export function tidied(amount: number): number {
  return Math.round(amount * 1e6) / 1e6;
}

/** The damage for each face of the die, from 1 up. */
export function damageRow({ rows, shares }: OneRollTable, power: number): number[] {
  return (
    rows.find((row) => row.power === power)?.damage ??
    shares.map(({ percent, round }) => ROUNDINGS[round](tidied((power * percent) / 100)))
  );
}

export function damageDistribution(table: OneRollTable, power: number): Distribution {
  const row = damageRow(table, power);
  return distributionFrom(row.map((value) => ({ value, probability: 1 / row.length })));
}

export interface DamageSpread {
  mean: number;
  sd: number;
  /** The deviation as a fraction of the mean; 0 where the mean is. */
  rsd: number;
}

export function spreadOf(distribution: Distribution): DamageSpread {
  const [centre, sd] = [mean(distribution), standardDeviation(distribution)];
  return { mean: centre, sd, rsd: tidied(centre) === 0 ? 0 : sd / Math.abs(centre) };
}

export interface PowerRow extends DamageSpread {
  power: number;
  damage: number[];
}

export function powerRow(table: OneRollTable, power: number): PowerRow {
  return { power, damage: damageRow(table, power), ...spreadOf(damageDistribution(table, power)) };
}
