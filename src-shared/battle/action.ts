import { z } from 'zod';
import { boutSchema } from '../model/bout';
import { side, whole } from '../model/fields';
import { orderSchema } from '../model/order';
import { rulesetSchema } from '../model/ruleset';
import { seatSchema } from '../model/seat';
import { overruleSchema } from './overrule/actions';
import { partyActionSchema } from './party/actions';

/** The computer's, in words that someone can carry out on a real table. */
const reason = z.string().optional();

/** Places in `resultsOn`, from 1: one for a look-up table, and one for each group on a groups table. */
const picks = z.array(whole(1, 1000)).min(1).max(30);

/** Everything that a player, a host or a computer can do to a battle. */
export const actionSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('start') }),
  z.strictObject({ type: z.literal('order'), order: orderSchema, reason }),
  /** Gives up the orders that could be given now: a side's, a card's or one unit's. */
  z.strictObject({ type: z.literal('pass'), reason }),
  /** Answers the roll that is owed, with real dice or, for `null`, the app's. */
  z.strictObject({ type: z.literal('roll'), dice: z.array(whole(1, 1000)).nullable() }),
  /** Answers the question that is owed, with the place of a choice, from 1. */
  z.strictObject({ type: z.literal('answer'), choice: whole(1, 1000) }),
  /** Settles the blow whose dice are owed, with a result from its table. */
  z.strictObject({ type: z.literal('pick'), picks }),
  /** With no board, what a unit does. It is that unit's order if it could be given one now. */
  z.strictObject({ type: z.literal('bout'), bout: boutSchema, tactics: orderSchema.shape.tactics }),
  z.strictObject({ type: z.literal('endPhase') }),
  /** Takes the action at log entry `entry` again, with one blow or, for `null`, all its dice settled anew. */
  z.strictObject({
    type: z.literal('retake'),
    entry: z.int().min(0),
    blow: z.string().nullable(),
    picks: picks.optional(),
  }),
  ...overruleSchema.options,
  z.strictObject({ type: z.literal('changeRules'), ruleset: rulesetSchema }),
  /** Hands a side to the computer or, for `null`, to a person. */
  z.strictObject({ type: z.literal('seat'), side, seat: seatSchema.nullable() }),
  ...partyActionSchema.options,
]);
export type Action = z.infer<typeof actionSchema>;
