import { z } from 'zod';
import { side, whole } from '../model/fields';
import { orderSchema } from '../model/order';
import { rulesetSchema } from '../model/ruleset';
import { seatSchema } from '../model/seat';
import { partyActionSchema } from './party/actions';

/** The computer's, in words that someone can carry out on a real table. */
const reason = z.string().optional();

/** Everything that a player, a host or a computer can do to a battle. */
export const actionSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('start') }),
  z.strictObject({ type: z.literal('order'), order: orderSchema, reason }),
  /** Gives up the orders that could be given now: a side's, a card's or one unit's. */
  z.strictObject({ type: z.literal('pass'), reason }),
  /** Answers the roll that is owed, with real dice or, for `null`, the app's. */
  z.strictObject({ type: z.literal('roll'), dice: z.array(whole(1, 1000)).nullable() }),
  z.strictObject({ type: z.literal('changeRules'), ruleset: rulesetSchema }),
  /** Hands a side to the computer or, for `null`, to a person. */
  z.strictObject({ type: z.literal('seat'), side, seat: seatSchema.nullable() }),
  ...partyActionSchema.options,
]);
export type Action = z.infer<typeof actionSchema>;
