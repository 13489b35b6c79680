import { z } from 'zod';
import { oneRollWorkingSchema } from './oneRoll/breakdown';

const dice = z.array(z.int());

export const groupsWorkingSchema = z.strictObject({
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
export type GroupsWorking = z.infer<typeof groupsWorkingSchema>;

export const lookupWorkingSchema = z.strictObject({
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
export type LookupWorking = z.infer<typeof lookupWorkingSchema>;

/** How dice became a result. It needs no table to be read, so a later edit cannot change it. */
export const workingSchema = z.discriminatedUnion('mechanic', [
  groupsWorkingSchema,
  lookupWorkingSchema,
  oneRollWorkingSchema,
]);
export type Working = z.infer<typeof workingSchema>;
