import { z } from 'zod';
import { boutSchema } from './bout';
import { facing, id, square } from './fields';
import { tacticsSchema } from './party';

export const UNIT_ACTIONS = ['melee', 'shoot', 'bombard', 'plan', 'rally'] as const;
export type UnitActionKind = (typeof UNIT_ACTIONS)[number];

/** What a unit does after any move. */
export const unitActionSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.enum(['melee', 'shoot', 'bombard']), target: id }),
  z.strictObject({ kind: z.literal('plan'), square }),
  z.strictObject({ kind: z.literal('rally') }),
]);
export type UnitAction = z.infer<typeof unitActionSchema>;
export type AttackAction = Extract<UnitAction, { target: string }>;

/** One whole activation. With only `unit`, the unit holds its ground. */
export const orderSchema = z.strictObject({
  unit: id,
  to: square.optional(),
  facing: facing.optional(),
  deed: unitActionSchema.optional(),
  /** In a game with no board, in place of all of the above. */
  bout: boutSchema.optional(),
  /** Modifiers that only the players can judge, each with the unit that it is ticked for. */
  ticked: z.array(z.strictObject({ modifier: id, unit: id })).optional(),
  /** The choices for a one-roll round, for the unit's party, its target's or both. */
  tactics: z
    .array(z.strictObject({ unit: id, ...tacticsSchema.shape }))
    .max(2)
    .optional(),
});
export type Order = z.infer<typeof orderSchema>;
