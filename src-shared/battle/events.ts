import { z } from 'zod';
import { poolSchema } from '../combat/pool';
import { lookupWorkingSchema, workingSchema } from '../combat/working';
import { facing, id, side, square } from '../model/fields';
import { ATTACKS } from '../model/modifier';
import { DEEDS } from '../model/order';
import { rulesetSchema } from '../model/ruleset';
import { seatSchema } from '../model/seat';
import { event } from './eventShape';
import { overruleEventSchema } from './overrule/events';
import { partyEventSchema } from './party/events';
import { sequenceEventSchema } from './sequence/events';
import { plotSchema, verdictSchema } from './state';
import { umpireEventSchema } from './umpire/events';

const unit = id;
const dice = z.array(z.int());

/** One party to a strike: its pool, what that came to, and the SP it stood to lose on average. */
const partySchema = z.strictObject({
  /** `null` for off-board fire, and for bare numbers. */
  unit: unit.nullable(),
  side,
  pool: poolSchema,
  total: z.string(),
  expectedLoss: z.number(),
});

/** Everything that can happen. The state changes only by these; the log and the tray read them. */
export const eventSchema = z.discriminatedUnion('type', [
  event('turnBegan', { turn: z.int() }),
  /** `winner` is `null` on a tie. */
  event('initiativeRolled', {
    dice: z.tuple([dice, dice]),
    faces: z.int(),
    winner: side.nullable(),
  }),
  event('sideBegan', { side }),
  ...sequenceEventSchema.options,
  event('seated', { side, seat: seatSchema.nullable() }),
  /** Why the computer gave the order that follows. */
  event('reasoned', { side, text: z.string() }),
  event('arrived', { unit, square }),
  event('activated', { unit }),
  event('moved', {
    unit,
    cause: z.enum(['order', 'advance', 'retire', 'retreat']),
    from: square,
    path: z.array(square).min(1),
    facing,
  }),
  /** It did not get to the square that it was ordered to. */
  event('haltedShort', { unit, square }),
  /** What it declared could no longer be done when the time came. */
  event('lapsed', { unit, deed: z.enum(DEEDS), reason: z.string() }),
  event('turned', { unit, cause: z.enum(['order', 'attacked']), facing }),
  event('objectiveTaken', { unit, side, square }),
  event('struck', {
    attack: z.enum(ATTACKS),
    /** The defender's half of a melee. */
    reply: z.boolean(),
    striker: partySchema,
    target: partySchema,
    working: workingSchema,
    /** In the table's words. */
    result: z.string(),
    /** It was picked from the table, and the working has no dice. */
    picked: z.literal(true).optional(),
  }),
  event('spLost', { unit, sp: z.int() }),
  ...partyEventSchema.options,
  event('destroyed', { unit, square: square.nullable() }),
  event('marked', { unit, marker: id }),
  event('unmarked', { unit, marker: id }),
  event('blocked', { unit }),
  event('rallied', {
    unit,
    pool: poolSchema,
    dice,
    faces: z.int(),
    needs: z.int(),
    success: z.boolean(),
  }),
  /** `plot` is `null` for a viewer from whom it is hidden. */
  event('plotted', { unit, side, plot: plotSchema.nullable() }),
  event('plotCancelled', { unit, side }),
  /** `square` is `null` when the shot is lost. */
  event('shotFell', {
    plot: plotSchema,
    square: square.nullable(),
    pool: poolSchema,
    readings: z.array(lookupWorkingSchema),
  }),
  ...umpireEventSchema.options,
  ...overruleEventSchema.options,
  event('rulesChanged', { ruleset: rulesetSchema }),
  event('ended', { verdict: verdictSchema }),
]);
export type BattleEvent = z.infer<typeof eventSchema>;
export type EventOf<Type extends BattleEvent['type']> = Extract<BattleEvent, { type: Type }>;
