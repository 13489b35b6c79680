import { z } from 'zod';
import { oneRollBreakdownSchema } from './oneRoll/breakdown';

const dice = z.array(z.int());

export const groupsBreakdownSchema = z.strictObject({
  mechanic: z.literal('groups'),
  table: z.string(),
  faces: z.int(),
  attack: dice,
  defence: dice,
  /** The faces that cancelled, once for each pair. */
  cancelled: dice,
  groups: z.array(z.strictObject({ target: z.int(), dice })),
  unused: dice,
  /** The table as it read at the time, highest target first. */
  rows: z.array(z.strictObject({ target: z.int(), text: z.string() })),
});
export type GroupsBreakdown = z.infer<typeof groupsBreakdownSchema>;

export const lookupBreakdownSchema = z.strictObject({
  mechanic: z.literal('lookup'),
  table: z.string(),
  /** One entry for each kind of die in the expression. */
  rolls: z.array(z.strictObject({ faces: z.int(), dice })),
  modifier: z.int(),
  total: z.int(),
  column: z.string(),
  /** The row's label, such as `5+`; `null` when the total falls in a gap. */
  row: z.string().nullable(),
  text: z.string(),
});
export type LookupBreakdown = z.infer<typeof lookupBreakdownSchema>;

/** How dice became a result. It needs no table to be read, so a later edit cannot change it. */
export const breakdownSchema = z.discriminatedUnion('mechanic', [
  groupsBreakdownSchema,
  lookupBreakdownSchema,
  oneRollBreakdownSchema,
]);
export type RollBreakdown = z.infer<typeof breakdownSchema>;
