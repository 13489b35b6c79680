import { z } from 'zod';
import { discardsSchema } from '../../rules/schema/deck';
import { id, side, whole } from '../../rules/schema/fields';
import { momentTime } from '../../rules/schema/moment';
import { LIMITS } from '../../util/limits';
import { guardFor, typed } from './typed';

// What a battle remembers of moments, and of the effects that direct play.

/** The game if it has no side, and otherwise a side or one command. `null` is the units in no command. */
export const forceSchema = z.strictObject({
  side: side.nullable(),
  command: id.nullable().optional(),
});
export type Force = z.infer<typeof forceSchema>;

/** Whatever a moment runs for: a force, or one unit with what has just befallen it. */
export const subjectSchema = forceSchema.extend({
  unit: id.optional(),
  enemy: id.optional(),
  /** The steps that the unit means to move, and that its enemy did. */
  moved: z.number().optional(),
  enemyMoved: z.number().optional(),
  /** The SP that it has just lost, and whether that was the end of it. */
  lost: z.int().optional(),
  hasFallen: z.literal(true).optional(),
});
export type Subject = z.infer<typeof subjectSchema>;

/** What some results came from, if it was no fight. Whoever began it sees to what follows their losses. */
export const causeSchema = z.strictObject({
  why: z.string(),
  at: momentTime.optional(),
  subject: subjectSchema.optional(),
});
export type Cause = z.infer<typeof causeSchema>;

/** Why a unit may not act: for the rest of `turn` or, with none, until it is next made ready. */
export const holdSchema = z.strictObject({ why: z.string(), turn: z.int().optional() });

/** What a unit may do beyond its one order. `is` says which of them it has been made ready for. */
export const onwardSchema = z.strictObject({
  moves: whole(0, LIMITS.counter),
  again: z.boolean(),
  is: z.enum(['moving', 'again']).optional(),
});
export type Onward = z.infer<typeof onwardSchema>;

/** A result that ends the battle. With no winner, it is judged as if time had run out. */
export const claimSchema = z.strictObject({ winner: side.nullable(), why: z.string() });
export type Claim = z.infer<typeof claimSchema>;

/** In a view, each card of a hand that the viewer may not see. */
export const HIDDEN_CARD = '?';

export const commandEventSchema = z.discriminatedUnion('type', [
  /** Every unit of the force gains the marker or, if it is not `on`, sheds it. */
  typed('forceMarked', { force: forceSchema, marker: id, on: z.boolean() }),
  typed('countersReset', { counters: z.array(id) }),
  typed('held', { units: z.array(id), hold: holdSchema }),
  typed('granted', { unit: id, onward: onwardSchema.nullable() }),
  /** The others move on its order. */
  typed('grouped', { unit: id, others: z.array(id) }),
  /** It may be given another order. */
  typed('readied', { unit: id, onward: onwardSchema }),
  /** A reinforcement is due at once. */
  typed('calledUp', { unit: id, secretOf: side }),
  /** `key` is the pile's place in the state, and `gone` all that has now left it. */
  typed('discarded', { deck: id, key: z.string(), gone: discardsSchema, reshuffled: z.boolean() }),
  /** The ids of all the cards that the side now holds. */
  typed('handChanged', { deck: id, side, cards: z.array(z.string()) }),
  typed('claimed', { claim: claimSchema }),
  /** Play was stopped at a limit, where the rules would have gone on. */
  typed('limitReached', { text: z.string() }),
]);
export type CommandEvent = z.infer<typeof commandEventSchema>;

export const isCommandEvent = guardFor(commandEventSchema);
