import { z } from 'zod';
import { LIMITS } from '../limits';
import { facing, id, side, square, whole } from '../model/fields';
import { orderSchema } from '../model/order';
import { rulesetSchema } from '../model/ruleset';
import { boardSchema, objectiveSchema, settingSchema, unitFields } from '../model/scenario';
import { seatSchema } from '../model/seat';
import { type SequenceState, sequenceStateSchema } from './sequence/memory';

export const unitSchema = z.strictObject({
  ...unitFields,
  /** `null` before it comes on, and once it has left the board. */
  at: square.nullable(),
  /** When and where it is due, until it comes on. */
  arrival: z.strictObject({ turn: z.int(), square }).nullable().default(null),
  /** Read it through `spOf`. */
  sp: whole(0, 99_999),
  startSp: whole(1, 99_999),
  markers: z.array(id),
  acted: z.boolean(),
  /** Where its planned fire last came down. */
  lastHit: z.strictObject({ square, turn: z.int() }).nullable(),
});
export type Unit = z.infer<typeof unitSchema>;

/** Fire that will land on `square` at the start of `turn`. */
export const plotSchema = z.strictObject({
  side,
  turn: z.int(),
  square,
  source: z.discriminatedUnion('kind', [
    z.strictObject({ kind: z.literal('gun'), unit: id, at: square, facing }),
    z.strictObject({ kind: z.literal('offBoard'), dice: whole(1, 999) }),
  ]),
});
export type Plot = z.infer<typeof plotSchema>;

export const verdictSchema = z.strictObject({
  winner: side.nullable(),
  reason: z.enum(['broken', 'bothBroken', 'objectives', 'losses', 'even']),
});
export type Verdict = z.infer<typeof verdictSchema>;

const requestSchema = z.strictObject({
  who: z.string(),
  purpose: z.string(),
  count: whole(0, 1000),
  faces: whole(1, 1000),
  byLot: z.boolean().optional(),
});

export const rollSchema = z.strictObject({
  ...requestSchema.shape,
  dice: z.array(whole(1, 1000)),
  by: z.enum(['app', 'table']),
});
export type Roll = z.infer<typeof rollSchema>;

/** A step of play that is still to come. Each is done whole or, for want of dice, not at all. */
const taskSchema = z.discriminatedUnion('do', [
  z.strictObject({ do: z.enum(['beginTurn', 'landFire', 'openTurn', 'pass', 'carryOn']) }),
  z.strictObject({ do: z.literal('move'), orders: z.array(orderSchema) }),
  z.strictObject({
    do: z.literal('deeds'),
    orders: z.array(orderSchema),
    /** Where each unit that moved began its activation. */
    origins: z.record(id, square),
  }),
]);
export type Task = z.infer<typeof taskSchema>;

export type { SequenceState };

export const stateSchema = z.strictObject({
  setting: settingSchema,
  /** The computer that commands each side; `null` for a person. */
  seats: z.tuple([seatSchema.nullable(), seatSchema.nullable()]).default([null, null]),
  /** From 1; 0 before the battle starts. */
  turn: whole(0, 999),
  /** The side that gives the next order. */
  acting: side.nullable(),
  sequence: sequenceStateSchema,
  verdict: verdictSchema.nullable(),
  units: z.record(id, unitSchema),
  objectives: z.array(objectiveSchema),
  plots: z.array(plotSchema).max(10 * LIMITS.units),
  /** The roll that the first task on the agenda is waiting for, and those it has had so far. */
  owed: requestSchema.nullable(),
  rolled: z.array(rollSchema),
  agenda: z.array(taskSchema),
  generator: z.array(z.int32()).length(4),
  board: boardSchema,
  ruleset: rulesetSchema,
});
export type BattleState = z.infer<typeof stateSchema>;

/** What the rules read and what a viewer is given: the state without the dice to come. */
export type BattleView = Omit<BattleState, 'generator' | 'agenda'>;
