import { z } from 'zod';
import { LIMITS } from '../../util/limits';
import { SHOTS, effectsSchema } from './effect';
import { id, name, notes, whole } from './fields';
import { oneRollTableSchema } from './oneRollTable';

/** Cancel and group: each group of surviving dice earns the row whose target its sum meets. */
export const groupsTableSchema = z.strictObject({
  id,
  name,
  mechanic: z.literal('groups'),
  /** A row also gives the effects of every row below it. */
  cumulative: z.boolean().default(false),
  /** In any order. */
  rows: z
    .array(z.strictObject({ target: whole(1, 999), effects: effectsSchema }))
    .min(1)
    .max(LIMITS.groupsRows),
  notes,
});
export type GroupsTable = z.infer<typeof groupsTableSchema>;

/** `null` leaves that end of the row open. */
const bound = whole(-1_000_000, 1_000_000).nullable();

/** Roll and look up: a total picks the row, and the legend says what the cell's text means. */
export const lookupTableSchema = z.strictObject({
  id,
  name,
  mechanic: z.literal('lookup'),
  /** A dice expression, such as `2d6`. */
  dice: z.string().max(200),
  columns: z.array(z.string().max(200)).min(1).max(LIMITS.tableColumns),
  rows: z
    .array(z.strictObject({ from: bound, to: bound, cells: z.array(z.string()) }))
    .min(1)
    .max(LIMITS.tableRows),
  legend: z
    .array(
      z.strictObject({
        code: name,
        attacker: effectsSchema.default([]),
        defender: effectsSchema.default([]),
        shot: z.enum(SHOTS).optional(),
      }),
    )
    .default([]),
  notes,
});
export type LookupTable = z.infer<typeof lookupTableSchema>;

export const tableSchema = z.discriminatedUnion('mechanic', [
  groupsTableSchema,
  lookupTableSchema,
  oneRollTableSchema,
]);
export type Table = z.infer<typeof tableSchema>;
