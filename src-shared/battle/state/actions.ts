import { z } from 'zod';
import { facing, id, name, side, square, whole } from '../../rules/schema/fields';
import { orderSchema } from '../../rules/schema/order';
import { memberSchema, savedPartySchema } from '../../rules/schema/party';
import { rulesetSchema } from '../../rules/schema/ruleset';
import { seatSchema } from '../../rules/schema/seat';
import { sequenceSchema } from '../../rules/schema/sequence';
import { counterValue } from '../../rules/schema/values';
import { amendmentSchema } from './events';
import { handRollSchema } from './tasks';
import { guardFor, typed } from './typed';

/** What a host may do at any time between rolls, whatever the rules say. */
export const overruleSchema = z.discriminatedUnion('type', [
  typed('amend', { unit: id, changes: amendmentSchema }),
  /** What is left out comes from its type. A board needs `at`. */
  typed('addUnit', {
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
  typed('removeUnit', { unit: id }),
  /** The enemy has seen it. A dummy is taken off the table. */
  typed('reveal', { unit: id }),
  typed('award', { index: whole(0, 9999), holder: side.nullable() }),
  typed('cancelPlot', { index: whole(0, 9999) }),
  /** Works out who acts when afresh, perhaps under another sequence. */
  typed('restartTurn', { sequence: sequenceSchema }),
  /** `unit` says whose it is: the unit's own, or its command's. */
  typed('setCounter', { counter: id, side, unit: id.optional(), value: counterValue }),
  typed('note', { text: z.string().max(2000).regex(/\S/, 'The note is empty') }),
]);
export type Overrule = z.infer<typeof overruleSchema>;
export type OverruleOf<Type extends Overrule['type']> = Extract<Overrule, { type: Type }>;

export const isOverrule = guardFor(overruleSchema);

/** What a game master may do to a party at any time between rolls. None uses up an activation. */
export const partyActionSchema = z.discriminatedUnion('type', [
  /** Gives back up to so many HP and magic dice. A member who is down gets up again. */
  typed('heal', { unit: id, member: id, hp: whole(0, 999), magicDice: whole(0, 99).optional() }),
  /** Protection does not apply, and nothing rolls on. */
  typed('hurt', { unit: id, member: id, hp: whole(1, 999) }),
  typed('addMember', { unit: id, member: memberSchema }),
  /** The saved party takes the unit's place, with its name, its wounds and its spent dice. */
  typed('bringParty', { unit: id, party: savedPartySchema }),
]);
export type PartyAction = z.infer<typeof partyActionSchema>;

export const isPartyAction = guardFor(partyActionSchema);

/** The computer's, in words that someone can carry out on a real table. */
const reason = z.string().optional();

/** Places in `resultsOn`, from 1: one for a look-up table, and one for each group on a groups table. */
const picks = z.array(whole(1, 1000)).min(1).max(30);

/** Everything that a player, a host or a computer can do to a battle. */
export const actionSchema = z.discriminatedUnion('type', [
  typed('start', {}),
  /** Where the battlefield lets a unit be ordered out of turn, that uses up no activation. */
  typed('order', { order: orderSchema, reason }),
  /** Gives up the orders that could be given now: a side's, a card's or one unit's. */
  typed('pass', { reason }),
  /** Answers the roll that is owed, with real dice or, for `null`, the app's. */
  typed('roll', { dice: z.array(whole(1, 1000)).nullable() }),
  /** Answers the question that is owed, with the place of a choice, from 1. */
  typed('answer', { choice: whole(1, 1000) }),
  /** Settles the blow whose dice are owed, with a result from its table. */
  typed('pick', { picks }),
  /** Answers the roll that is owed with what its dice came to, one number for each of its `counts`. */
  typed('count', { counts: z.array(whole(0, 1000)).min(1) }),
  typed('rollOn', { roll: handRollSchema }),
  typed('endPhase', {}),
  /** Takes the action at log entry `entry` again, with one blow or, for `null`, all its dice settled anew. */
  typed('retake', { entry: z.int().min(0), blow: z.string().nullable(), picks: picks.optional() }),
  ...overruleSchema.options,
  typed('changeRules', { ruleset: rulesetSchema }),
  /** Hands a side to the computer or, for `null`, to a person. */
  typed('seat', { side, seat: seatSchema.nullable() }),
  ...partyActionSchema.options,
]);
export type Action = z.infer<typeof actionSchema>;

const REPLIES = ['roll', 'count', 'answer', 'pick'] as const;

/** An action that supplies what is owed: dice or their counts, an answer, or a picked result. */
export type Reply = Extract<Action, { type: (typeof REPLIES)[number] }>;

export function isReply(action: Action | undefined): action is Reply {
  return REPLIES.some((type) => type === action?.type);
}
