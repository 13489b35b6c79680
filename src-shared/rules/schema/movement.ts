import { z } from 'zod';
import type { Facing } from '../../grid/facing';
import type { Geometry } from '../../grid/grid';
import { LIMITS } from '../../util/limits';
import { id, whole } from './fields';
import { ATTACK_ACTIONS } from './order';

export const ZONES = ['ahead', 'front', 'allRound', 'none'] as const;
export const ZONE_EFFECTS = ['stops', 'locks', 'nothing'] as const;
export const FALL_BACK_WAYS = ['away', 'home', 'chosen'] as const;

/** The furthest that a unit may move and still make each attack. Left out, only bombarding is barred. */
export const attackLimitsSchema = z.partialRecord(z.enum(ATTACK_ACTIONS), whole(0, 99));
export type AttackLimits = z.infer<typeof attackLimitsSchema>;
export type AttackKind = keyof AttackLimits;

/** How units stand, move and give ground. Each default is the standard game's. */
export const movementSchema = z.strictObject({
  /** With none, a unit is all front: it fights and sees in every direction. */
  facing: z.boolean().default(true),
  /** A unit's zone of control: the square ahead, the neighbours in its front arc, all, or none. */
  zone: z.enum(ZONES).default('ahead'),
  /** Entering an enemy's zone ends a move. One that `locks` cannot be left by moving, either. */
  zoneEffect: z.enum(ZONE_EFFECTS).default('stops'),
  /** No unit can fall back into an enemy's zone. */
  zoneBlocks: z.boolean().default(false),
  attackLimits: attackLimitsSchema.default({}),
  /** Straight away from the attacker, towards the unit's own edge, or where its owner chooses. */
  fallBack: z.enum(FALL_BACK_WAYS).default('away'),
  /** Where a unit would advance after a melee, its owner says whether it does. */
  advanceByChoice: z.boolean().default(false),
  /** How many friends can share a square. */
  stack: whole(1, LIMITS.stack).default(1),
  /** The trait of those, such as commanders, who may join any friend's square and take no room. */
  joins: id.nullable().default(null),
  /** A move may cross a square that friends have filled, though not end there. */
  throughFriends: z.boolean().default(false),
  /** The attacks that add their values into one, when several units make them on one target. */
  combine: z.array(z.enum(ATTACK_ACTIONS)).default([]),
});
export type MovementRules = z.infer<typeof movementSchema>;

/** As much of a unit as decides whom it can share a square with. */
export interface Occupant {
  side: unknown;
  traits: readonly string[];
}

/** Whether a square can ever hold more than one unit. */
export function allowsSharing({ stack, joins }: MovementRules): boolean {
  return stack > 1 || joins !== null;
}

export function joinsFreely({ joins }: MovementRules, traits: readonly string[]): boolean {
  return joins !== null && traits.includes(joins);
}

/** Whether a unit can stand on a square with those who are there. */
export function fitsWith(
  rules: MovementRules,
  unit: Occupant,
  others: readonly Occupant[],
): boolean {
  if (others.some(({ side }) => side !== unit.side)) return false;
  return (
    joinsFreely(rules, unit.traits) ||
    others.filter(({ traits }) => !joinsFreely(rules, traits)).length < rules.stack
  );
}

/** Whether a unit's zone of control holds a place that is next to it. */
export function isInZone<Place>(
  rules: Pick<MovementRules, 'zone' | 'facing'>,
  geometry: Geometry<Place>,
  from: Place,
  facing: Facing,
  place: Place,
): boolean {
  if (rules.zone === 'none') return false;
  if (rules.zone === 'allRound' || !rules.facing) return true;
  return rules.zone === 'ahead'
    ? geometry.step(from, facing) === place
    : geometry.arcOf(from, facing, place) === 'front';
}

/** The furthest that a unit may move and still make an attack. `own` are its type's limits. */
export function attackLimitOf(rules: MovementRules, kind: AttackKind, own?: AttackLimits): number {
  return own?.[kind] ?? rules.attackLimits[kind] ?? (kind === 'bombard' ? 0 : Infinity);
}
