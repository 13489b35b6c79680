import { z } from 'zod';
import { SHOTS } from '../../rules/schema/effect';
import { facing, id, name, side, square, whole } from '../../rules/schema/fields';
import { concealmentSchema, unitFields } from '../../rules/schema/scenario';
import { holdSchema, onwardSchema } from './command';

// What stands on the table: units, and the fire that they have planned.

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
  /** Where it began, if it moved earlier in this turn and has been given another order since. */
  movedFrom: square.optional(),
  concealed: concealmentSchema.optional(),
  dummy: z.literal(true).optional(),
  /** A blank base goes by an id that gives nothing away. This is the one that its scenario gave it. */
  placedAs: id.optional(),
  held: holdSchema.optional(),
  onward: onwardSchema.optional(),
  /** The times that it has moved on or acted again in this turn. */
  repeats: z.int().optional(),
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
