import { z } from 'zod';
import { LIMITS } from '../limits';
import { chartSchema } from './chart';
import { id, name, notes, whole } from './fields';
import { TERRAIN_LOOKS } from './looks';
import { modifierSchema } from './modifier';
import { DEEDS } from './order';
import { pointsSchema } from './points';
import { type SequenceRules, sequenceSchema, surpriseSchema } from './sequence';
import { tableSchema } from './table';
import { TABLE_USES, unitTypeSchema } from './unitType';

export const terrainSchema = z.strictObject({
  id,
  name,
  look: z.enum(TERRAIN_LOOKS),
  movement: z.enum(['free', 'stops', 'closed']).default('free'),
  /** Traits whose units cannot enter. */
  closedTo: z.array(id).default([]),
  /** Extra steps for a move made wholly on such ground. */
  roadBonus: whole(0, 9).default(0),
  blocksSight: z.boolean().default(false),
  cover: whole(0, 9).default(0),
  /** Above 0, a line of sight to or from it passes over units. */
  height: whole(0, 9).default(0),
  notes,
});
export type Terrain = z.infer<typeof terrainSchema>;

export const traitSchema = z.strictObject({
  id,
  name,
  /** Moves the unit's active phases later or, below 0, earlier. */
  shift: whole(-99, 99).optional(),
  notes,
});
export type Trait = z.infer<typeof traitSchema>;

export const markerSchema = z.strictObject({
  id,
  name,
  symbol: z.string().min(1).max(2),
  /** The most squares that the unit may move. */
  moveLimit: whole(0, 99).nullable().default(null),
  forbids: z.array(z.enum(DEEDS)).default([]),
  /** By a rally, after the unit's next chance to act, at the end of the turn, or never. */
  clears: z.enum(['rally', 'activation', 'turn', 'never']),
  notes,
});
export type Marker = z.infer<typeof markerSchema>;

export { type SequenceRules, sequenceSchema };

export const rulesetSchema = z.strictObject({
  id,
  name,
  notes,
  /** Faces on the dice of pools, rallies and the sides' initiative. */
  die: whole(2, LIMITS.dieFaces),
  sequence: sequenceSchema,
  /** For phased turns. */
  charts: z.array(chartSchema).max(100).default([]),
  surprise: surpriseSchema,
  /** The table for each kind of attack, and with it the mechanic. */
  combat: z.record(z.enum(TABLE_USES), id),
  tables: z.array(tableSchema),
  modifiers: z.array(modifierSchema),
  /** The first is open ground: every square that a board does not name. */
  terrain: z.array(terrainSchema).min(1),
  traits: z.array(traitSchema),
  markers: z.array(markerSchema),
  /** Names of the levels, from level 1. */
  technology: z.array(name).min(1),
  unitTypes: z.array(unitTypeSchema),
  points: pointsSchema.prefault({}),
  /** A rally succeeds on any die of this face or more. */
  rally: z.strictObject({ needs: whole(1, LIMITS.dieFaces) }),
  /** The trait that lets a gun plan fire, and the look-up tables that say where it lands. */
  plannedFire: z.strictObject({ trait: id, fallOfShot: id, deviation: id }).nullable(),
  switches: z.strictObject({
    /** For a unit that cannot fall back. `marker` costs 1 SP instead if it had that marker. */
    blocked: z.discriminatedUnion('penalty', [
      z.strictObject({ penalty: z.literal('marker'), marker: id }),
      z.strictObject({ penalty: z.literal('loss') }),
      z.strictObject({ penalty: z.literal('nothing') }),
    ]),
    /** A unit that starts directly in front of an enemy can only stay, or withdraw one square. */
    stuckIn: z.boolean(),
    /** A melee attacker advances into the square that its enemy leaves. */
    advance: z.boolean(),
  }),
  /** An army breaks on losing this share of its starting SP, rounded up. */
  victory: z.strictObject({ breakPercent: whole(1, 100) }),
});
export type Ruleset = z.infer<typeof rulesetSchema>;
