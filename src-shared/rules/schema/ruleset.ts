import { z } from 'zod';
import { mechanicOf, tableSchema, type Method } from '../../combat/mechanics';
import { procedureSchema } from '../../combat/procedure/schema';
import { LIMITS } from '../../util/limits';
import { byId } from '../../util/lists';
import { chartSchema } from './chart';
import { deckSchema } from './deck';
import { id, name, notes, whole } from './fields';
import { TERRAIN_LOOKS } from './looks';
import { modifierSchema, type Attack } from './modifier';
import { momentSchema, ordersSchema, victorySchema, type OrderRules } from './moment';
import { movementSchema } from './movement';
import { UNIT_ACTIONS } from './order';
import { pictureSchema } from './picture';
import { sequenceSchema, surpriseSchema } from './sequence';
import { ATTACK_RULES, TABLE_USES, unitTypeSchema, type UnitType } from './unitType';
import { counterSchema, namedDieSchema, statSchema } from './values';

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
  /** The share by which each point of a stat above its default raises the price, compounded. By id. */
  stats: z.record(id, z.number().min(-0.9).max(10)).optional(),
});
export type PointsWeights = z.infer<typeof pointsSchema>;

const moveCost = z.number().min(0.25).max(99).multipleOf(0.25);

export const terrainSchema = z.strictObject({
  id,
  name,
  look: z.enum(TERRAIN_LOOKS),
  picture: pictureSchema.optional(),
  movement: z.enum(['free', 'stops', 'closed']).default('free'),
  /** Of a unit's Move, to enter it; 1 if it is left out. */
  cost: moveCost.optional(),
  /** In its place for units with a trait, by id. With several of them, a unit pays the least. */
  costFor: z.record(id, moveCost).optional(),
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

/** Whether a terrain is closed to a unit with these traits. */
export function bars({ movement, closedTo }: Terrain, traits: readonly string[]): boolean {
  return movement === 'closed' || closedTo.some((trait) => traits.includes(trait));
}

/** What a unit with these traits pays to enter a terrain. */
export function costToEnter(terrain: Terrain, traits: readonly string[]): number {
  const { cost = 1, costFor } = terrain;
  if (bars(terrain, traits)) return Infinity;
  const own = costFor ? traits.flatMap((trait) => costFor[trait] ?? []) : null;
  return own?.length ? Math.min(...own) : cost;
}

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
  forbids: z.array(z.enum(UNIT_ACTIONS)).default([]),
  /** By a rally, after the unit's next chance to act, at the end of the turn, or never. */
  clears: z.enum(['rally', 'activation', 'turn', 'never']),
  notes,
});
export type Marker = z.infer<typeof markerSchema>;

export const rulesetSchema = z.strictObject({
  id,
  name,
  /** A line on how it plays. */
  summary: z.string().max(500).optional(),
  notes,
  /** Faces on the dice of pools, rallies and the sides' initiative. */
  die: whole(2, LIMITS.dieFaces),
  sequence: sequenceSchema,
  /** For phased turns. */
  charts: z.array(chartSchema).max(100).default([]),
  surprise: surpriseSchema,
  /** The table or procedure for each kind of attack. */
  combat: z.record(z.enum(TABLE_USES), id),
  tables: z.array(tableSchema),
  procedures: z.array(procedureSchema).max(200).default([]),
  stats: z.array(statSchema).max(LIMITS.stats).default([]),
  dice: z.array(namedDieSchema).max(100).default([]),
  counters: z.array(counterSchema).max(100).default([]),
  decks: z.array(deckSchema).max(100).default([]),
  moments: z.array(momentSchema).max(100).default([]),
  orders: ordersSchema.optional(),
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
      /** Effects in words, suffered once or for `each` square that it falls short. */
      z.strictObject({
        penalty: z.literal('effect'),
        effect: z.string().max(500),
        each: z.boolean().default(false),
      }),
    ]),
    /** A unit that starts in an enemy's zone of control can only stay, or withdraw one square. */
    stuckIn: z.boolean(),
    /** A melee attacker advances into the square that its enemy leaves. */
    advance: z.boolean(),
  }),
  movement: movementSchema.prefault({}),
  victory: victorySchema,
});
export type Ruleset = z.infer<typeof rulesetSchema>;

export function commanderTrait({
  orders,
  movement,
}: {
  orders?: Pick<OrderRules, 'commander'> | undefined;
  movement: Pick<Ruleset['movement'], 'joins'>;
}): string {
  return orders?.commander ?? movement.joins ?? 'commander';
}

export function methodById({ tables, procedures }: Ruleset, id: string): Method {
  return tables.find((table) => table.id === id) ?? byId(procedures, id);
}

/** What settles a unit type's attack. An attacker of no type uses the ruleset's. */
export function methodFor(ruleset: Ruleset, type: UnitType | null, attack: Attack): Method {
  const { use } = ATTACK_RULES[attack];
  return methodById(ruleset, type?.tables[use] ?? ruleset.combat[use]);
}

/** Whether a party of this type makes an attack with its members, and not with the type's value. */
export function membersFight(ruleset: Ruleset, type: UnitType, attack: Attack): boolean {
  return mechanicOf(methodFor(ruleset, type, attack)).parties !== null;
}
