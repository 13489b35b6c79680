import { z } from 'zod';
import { owedSchema, rollSchema } from '../../dice/requests';
import { boutSchema } from '../../rules/schema/bout';
import { SHOTS } from '../../rules/schema/effect';
import { facing, id, name, side, square, whole } from '../../rules/schema/fields';
import { orderSchema } from '../../rules/schema/order';
import { rulesetSchema } from '../../rules/schema/ruleset';
import {
  boardSchema,
  objectiveSchema,
  settingSchema,
  unitFields,
} from '../../rules/schema/scenario';
import { seatSchema } from '../../rules/schema/seat';
import { LIMITS } from '../../util/limits';
import { type SequenceState, sequenceStateSchema } from './sequence';

export const unitSchema = z.strictObject({
  ...unitFields,
  /** `null` before it comes on, once it has left the board, and where there is no board. */
  at: square.nullable(),
  /** When and where it is due, until it comes on. */
  arrival: z.strictObject({ turn: z.int(), square }).nullable().default(null),
  /** What its counter shows. For a party that is its members' HP, which every event keeps in step. */
  sp: whole(0, 99_999),
  startSp: whole(1, 99_999),
  markers: z.array(id),
  acted: z.boolean(),
  /** Where its planned fire last came down. */
  lastHit: z.strictObject({ square, turn: z.int() }).nullable(),
  /** Set by the host, in place of its type's. */
  initiative: whole(0, 999).optional(),
  /** The host took it out of its army. It is kept so that the log can still name it. */
  removed: z.literal(true).optional(),
  /** It was removed before it came on, and so stays its side's secret. */
  neverCame: z.literal(true).optional(),
  /** How much of `startSp` the host typed in. A correction takes that back before it counts a loss. */
  granted: whole(1, 99_999).optional(),
});
export type Unit = z.infer<typeof unitSchema>;

/** What a unit's losses are counted from. */
export const baselineSchema = unitSchema.pick({ startSp: true, granted: true });
export type Baseline = z.infer<typeof baselineSchema>;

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

/** Planned fire in a game with no board. It lands on `place` at the start of `turn`. */
export const barrageSchema = z.strictObject({
  side,
  turn: z.int(),
  place: name,
  /** `null` for off-board fire. */
  gun: id.nullable(),
  dice: whole(0, 999),
  /** `null` until it lands. */
  fell: z.enum(SHOTS).nullable(),
});
export type Barrage = z.infer<typeof barrageSchema>;

export const verdictSchema = z.strictObject({
  winner: side.nullable(),
  reason: z.enum(['broken', 'bothBroken', 'objectives', 'losses', 'even']),
});
export type Verdict = z.infer<typeof verdictSchema>;

/** A step of play that is still to come. Each is done whole or, for want of dice, not at all. */
export const taskSchema = z.discriminatedUnion('do', [
  z.strictObject({ do: z.enum(['beginTurn', 'landFire', 'openTurn', 'pass', 'carryOn']) }),
  z.strictObject({ do: z.literal('move'), orders: z.array(orderSchema) }),
  z.strictObject({
    do: z.literal('deeds'),
    orders: z.array(orderSchema),
    /** Where each unit that moved began its activation. */
    origins: z.record(id, square),
  }),
  // The rest are for a game with no board.
  z.strictObject({ do: z.enum(['shell', 'reckon']) }),
  z.strictObject({ do: z.literal('bouts'), orders: z.array(orderSchema) }),
  z.strictObject({ do: z.literal('bout'), bout: boutSchema, tactics: orderSchema.shape.tactics }),
  z.strictObject({
    do: z.literal('fallBack'),
    unit: id,
    kind: z.enum(['retire', 'retreat']),
    squares: whole(1, LIMITS.largestBoard),
    /** Those that it had before the roll. */
    markers: z.array(id),
  }),
]);
export type Task = z.infer<typeof taskSchema>;

export type { SequenceState };

export const stateSchema = z.strictObject({
  setting: settingSchema,
  /** The game is on a real table, and no unit has a square. Read it through `hasBoard`. */
  umpired: z.boolean().default(false),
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
  barrages: z.array(barrageSchema).default([]),
  /** The roll that the first task on the agenda is waiting for, and those it has had so far. */
  owed: owedSchema.nullable(),
  rolled: z.array(rollSchema),
  agenda: z.array(taskSchema),
  generator: z.array(z.int32()).length(4),
  board: boardSchema,
  ruleset: rulesetSchema,
});
export type BattleState = z.infer<typeof stateSchema>;

/** What the rules read and what a viewer is given: the state without the dice to come. */
export type Situation = Omit<BattleState, 'generator' | 'agenda'>;
