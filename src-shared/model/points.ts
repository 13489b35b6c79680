import { z } from 'zod';
import { sum } from '../dice/roll';
import { id } from './fields';
import type { UnitType } from './unitType';

const weight = (usual: number): z.ZodDefault<z.ZodNumber> =>
  z.number().min(0).max(1000).default(usual);

/** The weights of the formula that prices a unit type. */
export const pointsSchema = z.strictObject({
  /** Multiplies every price. */
  scale: weight(0.28),
  /** What one point of each value adds to an attack's punch. */
  melee: weight(1),
  shooting: weight(0.35),
  bombard: weight(0.45),
  /** The share by which each square of range raises a ranged attack's punch. */
  range: weight(0.4),
  /** The share of its lesser attacks that a unit pays for, on top of its best. */
  otherAttacks: weight(0.2),
  /** The punch that any unit has by standing in the way and holding ground. */
  presence: weight(0.5),
  /** The share by which each point raises staying power. */
  morale: weight(2),
  /** The shares by which each point raises the price. */
  move: weight(0.04),
  initiative: weight(0),
  /** The share by which each level raises the price, compounded. */
  technology: weight(0.3),
  /** Punch added by each trait, by its id. */
  traits: z.record(id, z.number().min(-1000).max(1000)).default({ commander: 2, indirect: 5 }),
});
export type PointsWeights = z.infer<typeof pointsSchema>;

interface Priced {
  points: PointsWeights;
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
 * Punch times the root of staying power, raised by speed and technology. A type with no level of
 * its own is priced at `armyLevel`.
 */
export function pointsOf({ points: weights }: Priced, type: UnitType, armyLevel = 1): number {
  const staying = type.sp * (1 + weights.morale * type.morale);
  const speed = 1 + weights.move * type.move + weights.initiative * type.initiative;
  const edge = (1 + weights.technology) ** ((type.level ?? armyLevel) - 1);
  const price = weights.scale * punchOf(weights, type) * Math.sqrt(staying) * speed * edge;
  return Math.max(1, Math.round(price));
}

/** `types` has one entry for each unit of the army. */
export function armyPoints(ruleset: Priced, types: readonly UnitType[]): number {
  const armyLevel = Math.max(1, ...types.map(({ level }) => level ?? 1));
  return sum(types.map((type) => pointsOf(ruleset, type, armyLevel)));
}
