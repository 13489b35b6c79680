import { z } from 'zod';
import { facing, id, name, side, square, whole } from '../../model/fields';
import { sequenceSchema } from '../../model/sequence';
import { amendmentSchema } from './events';

/** What a host may do at any time between rolls, whatever the rules say. */
export const overruleSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('amend'), unit: id, changes: amendmentSchema }),
  /** What is left out comes from its type. A board needs `at`. */
  z.strictObject({
    type: z.literal('addUnit'),
    name,
    side,
    unitType: id,
    command: id.optional(),
    sp: whole(1, 99_999).optional(),
    initiative: whole(0, 999).optional(),
    at: square.optional(),
    facing: facing.optional(),
  }),
  /** It leaves its army altogether, and so is not a loss. */
  z.strictObject({ type: z.literal('removeUnit'), unit: id }),
  z.strictObject({ type: z.literal('award'), index: whole(0, 9999), holder: side.nullable() }),
  z.strictObject({ type: z.literal('cancelBarrage'), index: whole(0, 9999) }),
  /** Works out who acts when afresh, perhaps under another sequence. */
  z.strictObject({ type: z.literal('restartTurn'), sequence: sequenceSchema }),
  z.strictObject({
    type: z.literal('note'),
    text: z.string().max(2000).regex(/\S/, 'The note is empty'),
  }),
]);
export type Overrule = z.infer<typeof overruleSchema>;
export type OverruleOf<Type extends Overrule['type']> = Extract<Overrule, { type: Type }>;

const TYPES = new Set<string>(overruleSchema.options.map(({ shape }) => shape.type.value));

export function isOverrule(action: { type: string }): action is Overrule {
  return TYPES.has(action.type);
}
