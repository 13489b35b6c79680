import { sum } from '../util/lists';
import { USUAL_MORALE, prowessOf, type Prowess } from './prowess';
import type { PointsWeights, Ruleset } from './schema/ruleset';
import type { UnitType } from './schema/unitType';
import type { Stat } from './schema/values';

/** Rules that can be played, or else as much of a draft as the formula needs. */
type Priced = Ruleset | { points: PointsWeights; stats?: readonly Stat[] };

function punchOf(weights: PointsWeights, type: UnitType, prowess: Prowess | null): number {
  const { shooting, shootingRange, longShot } = type;
  const near = Math.min(longShot?.beyond ?? Infinity, shootingRange);
  const far = (shootingRange - near) * (longShot?.shooting ?? 0);
  const ranged = (value: number, range: number): number =>
    range > 0 ? value * (1 + weights.range * range) : 0;
  const values = prowess ?? { ...type, shooting: (near * shooting + far) / shootingRange };
  const attacks = [
    weights.melee * values.melee,
    weights.shooting * ranged(values.shooting, shootingRange),
    weights.bombard * ranged(values.bombard, type.bombardRange),
  ];
  const best = Math.max(...attacks);
  const traits = sum(type.traits.map((trait) => weights.traits[trait] ?? 0));
  return weights.presence + best + weights.otherAttacks * (sum(attacks) - best) + traits;
}

/**
 * Punch times the root of staying power, raised by speed, technology and stats. Under procedures, the
 * first two come from the odds. A type with no level of its own is priced at `armyLevel`.
 */
export function pointsOf(rules: Priced, type: UnitType, armyLevel = 1): number {
  const { points: weights, stats = [] } = rules;
  const prowess = 'combat' in rules ? prowessOf(rules, type) : null;
  const morale = prowess ? USUAL_MORALE : type.morale;
  const staying = type.sp * (1 + weights.morale * morale) * (prowess?.toughness ?? 1);
  const speed = 1 + weights.move * type.move + weights.initiative * type.initiative;
  const edge = (1 + weights.technology) ** ((type.level ?? armyLevel) - 1);
  const worth = stats.reduce((product, { id, default: usual }) => {
    return product * (1 + (weights.stats?.[id] ?? 0)) ** ((type.stats?.[id] ?? usual) - usual);
  }, 1);
  const price = weights.scale * punchOf(weights, type, prowess) * Math.sqrt(staying) * speed * edge;
  return Math.max(1, Math.min(Number.MAX_SAFE_INTEGER, Math.round(price * worth) || 1));
}

/** `types` has one entry for each unit of the army. */
export function armyPoints(ruleset: Priced, types: readonly UnitType[]): number {
  const armyLevel = Math.max(1, ...types.map(({ level }) => level ?? 1));
  return sum(types.map((type) => pointsOf(ruleset, type, armyLevel)));
}
