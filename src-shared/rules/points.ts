import { sum } from '../util/lists';
import type { PointsWeights } from './schema/ruleset';
import type { UnitType } from './schema/unitType';
import type { Stat } from './schema/values';

interface Priced {
  points: PointsWeights;
  stats?: readonly Stat[];
}

function punchOf(weights: PointsWeights, type: UnitType): number {
  const { shooting, shootingRange, longShot } = type;
  const near = Math.min(longShot?.beyond ?? Infinity, shootingRange);
  const far = (shootingRange - near) * (longShot?.shooting ?? 0);
  const ranged = (value: number, range: number): number =>
    range > 0 ? value * (1 + weights.range * range) : 0;
  const attacks = [
    weights.melee * type.melee,
    weights.shooting * ranged((near * shooting + far) / shootingRange, shootingRange),
    weights.bombard * ranged(type.bombard, type.bombardRange),
  ];
  const best = Math.max(...attacks);
  const traits = sum(type.traits.map((trait) => weights.traits[trait] ?? 0));
  return weights.presence + best + weights.otherAttacks * (sum(attacks) - best) + traits;
}

/**
 * Punch times the root of staying power, raised by speed, technology and stats. A type with no level of
 * its own is priced at `armyLevel`.
 */
export function pointsOf(
  { points: weights, stats = [] }: Priced,
  type: UnitType,
  armyLevel = 1,
): number {
  const staying = type.sp * (1 + weights.morale * type.morale);
  const speed = 1 + weights.move * type.move + weights.initiative * type.initiative;
  const edge = (1 + weights.technology) ** ((type.level ?? armyLevel) - 1);
  const worth = stats.reduce((product, { id, default: usual }) => {
    return product * (1 + (weights.stats?.[id] ?? 0)) ** ((type.stats?.[id] ?? usual) - usual);
  }, 1);
  const price = weights.scale * punchOf(weights, type) * Math.sqrt(staying) * speed * edge;
  return Math.max(1, Math.min(Number.MAX_SAFE_INTEGER, Math.round(price * worth) || 1));
}

/** `types` has one entry for each unit of the army. */
export function armyPoints(ruleset: Priced, types: readonly UnitType[]): number {
  const armyLevel = Math.max(1, ...types.map(({ level }) => level ?? 1));
  return sum(types.map((type) => pointsOf(ruleset, type, armyLevel)));
}
