import { z } from 'zod';
import { owedSchema, rollSchema } from '../../dice/requests';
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
  lastHit: z.strictObject({ square: name, turn: z.int() }).nullable(),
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

/** Fire that will land at the start of `turn`. With no board, `square` is in the umpire's words. */
export const plotSchema = z.strictObject({
  side,
  turn: z.int(),
  square: name,
  source: z.discriminatedUnion('kind', [
    /** How the gun stood as it planned. `dice` is an umpire's figure, in place of its Bombard. */
    z.strictObject({
      kind: z.literal('gun'),
      unit: id,
      at: square.nullable(),
      facing,
      dice: whole(0, 999).optional(),
    }),
    z.strictObject({ kind: z.literal('offBoard'), dice: whole(0, 999) }),
  ]),
});
export type Plot = z.infer<typeof plotSchema>;

/** Where planned fire came down. A board names the square, and a real table is told how it fell. */
export const landingSchema = z.strictObject({
  plot: plotSchema,
  /** `null` when the shot is lost, and where there is no board. */
  square: square.nullable(),
  shot: z.enum(SHOTS).optional(),
});
export type Landing = z.infer<typeof landingSchema>;

export const verdictSchema = z.strictObject({
  winner: side.nullable(),
  reason: z.enum(['broken', 'bothBroken', 'objectives', 'losses', 'even']),
});
export type Verdict = z.infer<typeof verdictSchema>;

/** A step of play that is still to come. Each is done whole or, for want of dice, not at all. */
export const taskSchema = z.discriminatedUnion('do', [
  z.strictObject({
    do: z.enum(['beginTurn', 'landFire', 'openTurn', 'pass', 'carryOn', 'checkVictory']),
  }),
  z.strictObject({ do: z.literal('move'), orders: z.array(orderSchema) }),
  z.strictObject({
    do: z.literal('act'),
    orders: z.array(orderSchema),
    /** Where each unit that moved began its activation. */
    origins: z.record(id, square),
    /** The orders use up no activation: they are out of turn, or for bare numbers. */
    free: z.literal(true).optional(),
  }),
  z.strictObject({ do: z.literal('strike'), landings: z.array(landingSchema) }),
  /** A fall-back that the players must say is clear. */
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
export type TaskOf<Step extends Task['do']> = Extract<Task, { do: Step }>;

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
