import { z } from 'zod';
import { id, name, notes, whole } from './fields';
import { FIGURES } from './looks';
import type { Attack } from './modifier';
import { partySchema } from './party';

/** The three kinds of results table that a fight can call for. */
export const TABLE_USES = ['melee', 'shooting', 'artillery'] as const;
export type TableUse = (typeof TABLE_USES)[number];

/** For each attack, the unit's value that it is made with and the table that it is rolled on. */
export const ATTACK_RULES: Record<Attack, { label: string; use: TableUse }> = {
  melee: { label: 'Melee', use: 'melee' },
  shooting: { label: 'Shooting', use: 'shooting' },
  bombardment: { label: 'Bombard', use: 'artillery' },
  plannedFire: { label: 'Bombard', use: 'artillery' },
};

const value = whole(0, 999);
const range = whole(0, 99);

export const unitTypeSchema = z.strictObject({
  id,
  name,
  figure: z.enum(FIGURES),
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
  morale: value,
  initiative: value,
  traits: z.array(id).default([]),
  /** Tables of its own, in place of the ruleset's. */
  tables: z.partialRecord(z.enum(TABLE_USES), id).default({}),
  /** With members, a unit's strength is their HP instead of `sp`. */
  party: partySchema.optional(),
  notes,
});
export type UnitType = z.infer<typeof unitTypeSchema>;
