import { z } from 'zod';
import { owedSchema, rollSchema } from '../../dice/requests';
import { progressSchema } from '../../rules/schema/campaign';
import { discardsSchema } from '../../rules/schema/deck';
import { id, side, whole } from '../../rules/schema/fields';
import { rulesetSchema } from '../../rules/schema/ruleset';
import {
  boardSchema,
  objectiveSchema,
  settingSchema,
  sightSchema,
} from '../../rules/schema/scenario';
import { seatSchema } from '../../rules/schema/seat';
import { counterValue } from '../../rules/schema/values';
import { LIMITS } from '../../util/limits';
import { claimSchema } from './command';
import { plotSchema, unitSchema } from './pieces';
import { sequenceStateSchema, type SequenceState } from './sequence';
import { taskSchema } from './tasks';

export const verdictSchema = z.strictObject({
  winner: side.nullable(),
  reason: z.enum(['broken', 'bothBroken', 'objectives', 'losses', 'even', 'condition']),
  /** The rule that ended the battle, if one did. */
  why: z.string().optional(),
});
export type Verdict = z.infer<typeof verdictSchema>;

export type * from './pieces';
export type * from './tasks';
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
  /** The cards that have gone from each pile, by `pileKey`, and those in each hand, by `handKey`. */
  discards: z.record(z.string(), discardsSchema).optional(),
  hands: z.record(z.string(), z.array(z.string())).optional(),
  /** How far off a concealed unit is seen. Only a battle that began with any has this. */
  sight: sightSchema.optional(),
  /** They are judged together, once every moment that is due has run. */
  claims: z.array(claimSchema).optional(),
  plots: z.array(plotSchema).max(10 * LIMITS.units),
  /** The roll that the first task on the agenda is waiting for, and those it has had so far. */
  owed: owedSchema.nullable(),
  rolled: z.array(rollSchema),
  agenda: z.array(taskSchema),
  generator: z.array(z.int32()).length(4),
  board: boardSchema,
  ruleset: rulesetSchema,
  /** It is only carried, so that a campaign is saved with its battle. No rule reads it. */
  campaign: progressSchema.optional(),
});
export type BattleState = z.infer<typeof stateSchema>;

/** What the rules read and what a viewer is given: the state without the dice to come. */
export type Situation = Omit<BattleState, 'generator' | 'agenda' | 'campaign'>;
