import { z } from 'zod';

/** One line of the AP sum: a member, or a modifier that the whole party has. */
const powerLineSchema = z.strictObject({
  label: z.string(),
  /** What it adds up from. */
  parts: z.array(z.strictObject({ label: z.string(), power: z.number() })),
  /** Why it adds nothing, or what else it is doing. */
  note: z.string(),
  power: z.number(),
});
export type PowerLine = z.infer<typeof powerLineSchema>;

/** What the damage did on reaching one member. */
const placingSchema = z.strictObject({
  member: z.string(),
  name: z.string(),
  reaching: z.int(),
  dealt: z.int(),
  hpLeft: z.int(),
  /** Protection kept it on its feet. */
  spared: z.boolean(),
  /** Taken from what rolled on. */
  tax: z.int(),
});
export type DamagePlacing = z.infer<typeof placingSchema>;

export const oneRollBreakdownSchema = z.strictObject({
  mechanic: z.literal('oneRoll'),
  table: z.string(),
  lines: z.array(powerLineSchema),
  power: z.int(),
  /** The damage for each face, as the table read at the time. */
  row: z.array(z.int()),
  /** `null` when there was no AP to roll for. */
  die: z.int().nullable(),
  damage: z.int(),
  /** The most that could reach flyers, where only some of the enemy fly. */
  aloft: z.int().nullable(),
  placings: z.array(placingSchema),
  /** Damage that found nobody. */
  lost: z.int(),
});
export type OneRollBreakdown = z.infer<typeof oneRollBreakdownSchema>;
