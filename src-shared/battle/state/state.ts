import { z } from 'zod';
import { owedSchema, rollSchema } from '../../dice/requests';
import { SHOTS, harmSchema } from '../../rules/schema/effect';
import { facing, id, name, side, square, whole } from '../../rules/schema/fields';
import { orderSchema } from '../../rules/schema/order';
import { woundSchema } from '../../rules/schema/party';
import { rulesetSchema } from '../../rules/schema/ruleset';
import {
  boardSchema,
  objectiveSchema,
  settingSchema,
  unitFields,
} from '../../rules/schema/scenario';
import { seatSchema } from '../../rules/schema/seat';
import { counterValue, statValue } from '../../rules/schema/values';
import { LIMITS } from '../../util/limits';
import { sequenceStateSchema, type SequenceState } from './sequence';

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
  /** It has had its activation but made no attack, and so may still join another's. `from` is where it began. */
  mayJoin: z.strictObject({ from: square.nullable() }).optional(),
  /** It left by an edge that the scenario marks, and is no loss. */
  exited: z.literal(true).optional(),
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
  /** The dice are rolled and shown, and their results wait on the owners' choices. */
  z.strictObject({
    do: z.literal('choose'),
    hits: z.array(hitSchema),
    rounds: z.array(roundSchema),
  }),
  z.strictObject({ do: z.literal('fightOn'), rounds: z.array(roundSchema) }),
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
  /** Each counter that has changed, by `counterKey`. */
  counters: z.record(z.string(), counterValue).optional(),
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
