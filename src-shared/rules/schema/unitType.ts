import { z } from 'zod';
import { id, name, notes, whole } from './fields';
import { FIGURES } from './looks';
import type { Attack } from './modifier';
import { attackLimitsSchema } from './movement';
import { partySchema } from './party';
import { pictureSchema } from './picture';
import { counterValue, statValue } from './values';

/** The three kinds of results table that a fight can call for. */
export const TABLE_USES = ['melee', 'shooting', 'artillery'] as const;
export type TableUse = (typeof TABLE_USES)[number];

/** For each attack: the unit type's value that it is made with, that value's label, and its table. */
export const ATTACK_RULES = {
  melee: { value: 'melee', label: 'Melee', use: 'melee' },
  shooting: { value: 'shooting', label: 'Shooting', use: 'shooting' },
  bombardment: { value: 'bombard', label: 'Bombard', use: 'artillery' },
  plannedFire: { value: 'bombard', label: 'Bombard', use: 'artillery' },
} as const satisfies Record<Attack, { value: keyof UnitType; label: string; use: TableUse }>;

/** The attack that each of a unit's actions makes. */
export const ATTACK_MADE = { melee: 'melee', shoot: 'shooting', bombard: 'bombardment' } as const;

const value = whole(0, 999);
const range = whole(0, 99);

export const unitTypeSchema = z.strictObject({
  id,
  name,
  figure: z.enum(FIGURES),
  picture: pictureSchema.optional(),
  /** From 1. `null` takes the highest level in the unit's army, as a general does. */
  level: whole(1, 99).nullable(),
  sp: whole(1, 999),
  move: range,
  melee: value,
  shooting: value.default(0),
  shootingRange: range.default(0),
  /** A different Shooting value at more than `beyond` squares. */
  longShot: z.strictObject({ beyond: range, shooting: value }).nullable().default(null),
  bombard: value.default(0),
  bombardRange: range.default(0),
  /** In place of the ruleset's. */
  attackLimits: attackLimitsSchema.optional(),
  morale: value,
  initiative: value,
  traits: z.array(id).default([]),
  /** Its values for the ruleset's own stats, by id. Any other is the stat's default. */
  stats: z.record(id, statValue).optional(),
  /** What it starts with of each counter that a unit has, by id, in place of the counter's own. */
  counters: z.record(id, counterValue).optional(),
  /** Tables or procedures of its own, in place of the ruleset's. */
  tables: z.partialRecord(z.enum(TABLE_USES), id).default({}),
  /** With members, a unit's strength is their HP instead of `sp`. */
  party: partySchema.optional(),
  notes,
});
export type UnitType = z.infer<typeof unitTypeSchema>;
