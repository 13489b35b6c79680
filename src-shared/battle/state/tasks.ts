import { z } from 'zod';
import { harmSchema } from '../../rules/schema/effect';
import { facing, id, square, whole } from '../../rules/schema/fields';
import { momentSchema, momentTime } from '../../rules/schema/moment';
import { orderSchema } from '../../rules/schema/order';
import { woundSchema } from '../../rules/schema/party';
import { statValue } from '../../rules/schema/values';
import { LIMITS } from '../../util/limits';
import { causeSchema, forceSchema, subjectSchema } from './command';
import { landingSchema, unitSchema } from './pieces';

// The work that an action leaves to be done, and what it carries from one step to the next.

/** What one fight does to one unit. `spLoss` is all that it loses, by elimination or exchange too. */
export const hitSchema = z.strictObject({
  ...harmSchema.shape,
  /** As it stood before the fight. */
  unit: unitSchema,
  /** The part of the loss that is already placed on members. */
  wounds: z.array(woundSchema).readonly().optional(),
  away: facing.nullable(),
  score: z.number(),
});
export type Hit = z.infer<typeof hitSchema>;

/** An order to attack, with where its unit began its activation if it moved. */
const attackerSchema = z.strictObject({ order: orderSchema, origin: square.optional() });
export type Attacker = z.infer<typeof attackerSchema>;

/** One round of an attack that was ordered. It is enough to work out the fight afresh. */
const roundSchema = z.strictObject({
  ...attackerSchema.shape,
  /** The others in a combined attack. */
  joined: z.array(attackerSchema).optional(),
  /** From 1. There is another for each result of Fight again. */
  number: z.int().min(1),
  /** The attacker's blow has taken effect, and the defender's is to come. */
  reply: z.literal(true).optional(),
  /** The attacker's blow called for another round. */
  again: z.literal(true).optional(),
  /** The attacker pursues, and fights only if it has left this square and is in contact again. */
  pursuesFrom: square.nullable().optional(),
});
export type FightRound = z.infer<typeof roundSchema>;

/** A melee that is over, with its units as they stood for it. */
const meleeSchema = z.strictObject({
  /** The leader first, then any others that fought hand to hand. */
  attackers: z.array(unitSchema).min(1),
  defender: unitSchema,
  /** From the leader, through the defender. */
  away: facing,
});
export type Melee = z.infer<typeof meleeSchema>;

/** A roll on any table or procedure, outside the rules of play. */
export const handRollSchema = z.strictObject({
  on: id,
  /** It is the defender, and suffers the result. With none, the result is only logged. */
  unit: id.optional(),
  /** By their names in formulas, such as `attacker.attack`. Each is final, and takes no modifier. */
  values: z.record(z.string().max(200), statValue).optional(),
  /** For a look-up table: its column, and what is added to the roll. */
  column: whole(0, LIMITS.tableColumns).optional(),
  modifier: whole(-999, 999).optional(),
});
export type HandRoll = z.infer<typeof handRollSchema>;

/** A step of play that is still to come. Each is done whole or, for want of dice, not at all. */
export const taskSchema = z.discriminatedUnion('do', [
  z.strictObject({
    do: z.enum([
      ...([
        'beginTurn',
        'nextTurn',
        'landFire',
        'openTurn',
        'pass',
        'carryOn',
        'checkVictory',
      ] as const),
      ...(['deal', 'takeCard', 'skipIdle'] as const),
    ]),
  }),
  /** The moments of one time in the turn, then one of them for each of its subjects, then one run. */
  z.strictObject({ do: z.literal('moments'), at: momentTime, within: forceSchema }),
  z.strictObject({ do: z.literal('eachSubject'), moment: momentSchema, within: forceSchema }),
  z.strictObject({ do: z.literal('moment'), moment: momentSchema, subject: subjectSchema }),
  z.strictObject({
    do: z.literal('cardEffect'),
    name: z.string(),
    effect: z.string(),
    subject: forceSchema,
  }),
  /** For whichever units have fewer SP than `before`. `depth` counts the losses that led to these. */
  z.strictObject({
    do: z.literal('afterLoss'),
    before: z.array(z.strictObject({ unit: id, sp: z.int(), enemy: id.optional() })),
    depth: z.int().min(0),
  }),
  /** An order that is paid for and tested, then those of the units that join it or move with it. */
  z.strictObject({ do: z.literal('obey'), orders: z.array(orderSchema).min(1) }),
  /** A `group` moves one by one, so that each can step where another was. Any others move at once. */
  z.strictObject({
    do: z.literal('move'),
    orders: z.array(orderSchema),
    group: z.literal(true).optional(),
  }),
  /** By the rules' own moments, in place of the usual roll. */
  z.strictObject({ do: z.literal('rally'), units: z.array(id) }),
  /** Whether a charge still reaches a target, now that one of the two has had to fall back. */
  z.strictObject({ do: z.literal('contact'), unit: id, target: id }),
  /** Extra moves and further actions, for units that have had their orders. */
  z.strictObject({
    do: z.literal('goOn'),
    units: z.array(z.strictObject({ unit: id, onlyMoved: z.boolean() })),
  }),
  z.strictObject({
    do: z.literal('act'),
    orders: z.array(orderSchema),
    /** Where each unit that moved began its activation. */
    origins: z.record(id, square),
    /** The orders use up no activation: they are out of turn, or for bare numbers. */
    free: z.literal(true).optional(),
    /** Those whose attack is stopped if they have been told to hold. */
    charging: z.array(id).optional(),
  }),
  z.strictObject({ do: z.literal('strike'), landings: z.array(landingSchema) }),
  /** The dice are rolled and shown, and their results wait on the owners' choices. */
  z.strictObject({
    do: z.literal('choose'),
    hits: z.array(hitSchema),
    rounds: z.array(roundSchema),
    cause: causeSchema.optional(),
  }),
  z.strictObject({
    do: z.literal('fightOn'),
    rounds: z.array(roundSchema),
    cause: causeSchema.optional(),
  }),
  z.strictObject({ do: z.literal('rollOn'), roll: handRollSchema }),
  /** Fall-backs on the board. `fallen` are the units that the same fights destroyed, where they stood. */
  z.strictObject({
    do: z.literal('withdraw'),
    hits: z.array(hitSchema),
    fallen: z.array(unitSchema),
  }),
  /** A penalty for being blocked that needs dice or a choice. */
  z.strictObject({ do: z.literal('blocked'), unit: id, short: z.int().min(1) }),
  /** The turns and advances that follow melees on the board. `advancing` had the result Advance. */
  z.strictObject({
    do: z.literal('followUp'),
    melees: z.array(meleeSchema),
    advancing: z.array(id),
  }),
  /** A fall-back that the players must say is clear. */
  z.strictObject({
    do: z.literal('fallBack'),
    unit: id,
    kind: z.enum(['retire', 'retreat']),
    squares: z.int().min(1),
    /** Those that it had before the roll. */
    markers: z.array(id),
  }),
]);
export type Task = z.infer<typeof taskSchema>;
export type TaskOf<Step extends Task['do']> = Extract<Task, { do: Step }>;
