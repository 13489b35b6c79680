import { z } from 'zod';
import { facing, id, name, side, square, whole } from '../../rules/schema/fields';
import { orderSchema } from '../../rules/schema/order';
import { memberSchema, savedPartySchema } from '../../rules/schema/party';
import { rulesetSchema } from '../../rules/schema/ruleset';
import { seatSchema } from '../../rules/schema/seat';
import { sequenceSchema } from '../../rules/schema/sequence';
import { amendmentSchema, guardFor } from './events';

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
  z.strictObject({ type: z.literal('cancelPlot'), index: whole(0, 9999) }),
  /** Works out who acts when afresh, perhaps under another sequence. */
  z.strictObject({ type: z.literal('restartTurn'), sequence: sequenceSchema }),
  z.strictObject({
    type: z.literal('note'),
    text: z.string().max(2000).regex(/\S/, 'The note is empty'),
  }),
]);
export type Overrule = z.infer<typeof overruleSchema>;
export type OverruleOf<Type extends Overrule['type']> = Extract<Overrule, { type: Type }>;

export const isOverrule = guardFor(overruleSchema);

/** What a game master may do to a party at any time between rolls. None uses up an activation. */
export const partyActionSchema = z.discriminatedUnion('type', [
  /** Gives back up to so many HP and magic dice. A member who is down gets up again. */
  z.strictObject({
    type: z.literal('heal'),
    unit: id,
    member: id,
    hp: whole(0, 999),
    magicDice: whole(0, 99).optional(),
  }),
  /** Protection does not apply, and nothing rolls on. */
  z.strictObject({ type: z.literal('hurt'), unit: id, member: id, hp: whole(1, 999) }),
  z.strictObject({ type: z.literal('addMember'), unit: id, member: memberSchema }),
  /** The saved party takes the unit's place, with its name, its wounds and its spent dice. */
  z.strictObject({ type: z.literal('bringParty'), unit: id, party: savedPartySchema }),
]);
export type PartyAction = z.infer<typeof partyActionSchema>;

export const isPartyAction = guardFor(partyActionSchema);

/** The computer's, in words that someone can carry out on a real table. */
const reason = z.string().optional();

/** Places in `resultsOn`, from 1: one for a look-up table, and one for each group on a groups table. */
const picks = z.array(whole(1, 1000)).min(1).max(30);

/** Everything that a player, a host or a computer can do to a battle. */
export const actionSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('start') }),
  /** Where the battlefield lets a unit be ordered out of turn, that uses up no activation. */
  z.strictObject({ type: z.literal('order'), order: orderSchema, reason }),
  /** Gives up the orders that could be given now: a side's, a card's or one unit's. */
  z.strictObject({ type: z.literal('pass'), reason }),
  /** Answers the roll that is owed, with real dice or, for `null`, the app's. */
  z.strictObject({ type: z.literal('roll'), dice: z.array(whole(1, 1000)).nullable() }),
  /** Answers the question that is owed, with the place of a choice, from 1. */
  z.strictObject({ type: z.literal('answer'), choice: whole(1, 1000) }),
  /** Settles the blow whose dice are owed, with a result from its table. */
  z.strictObject({ type: z.literal('pick'), picks }),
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

/** An action that supplies what is owed: dice, the answer to a question, or a picked result. */
export type Reply = Extract<Action, { type: 'roll' | 'answer' | 'pick' }>;

export function isReply(action: Action | undefined): action is Reply {
  return action?.type === 'roll' || action?.type === 'answer' || action?.type === 'pick';
}
