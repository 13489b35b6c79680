import { z } from 'zod';
import { breakdownSchema } from '../../combat/mechanics';
import { poolSchema } from '../../combat/pool';
import { shotReadingsSchema } from '../../combat/shots';
import { chartSchema } from '../../rules/schema/chart';
import { facing, id, name, side, square, whole } from '../../rules/schema/fields';
import { ATTACKS } from '../../rules/schema/modifier';
import { momentTime } from '../../rules/schema/moment';
import { UNIT_ACTIONS } from '../../rules/schema/order';
import { memberSchema, partySchema } from '../../rules/schema/party';
import { rulesetSchema } from '../../rules/schema/ruleset';
import { seatSchema } from '../../rules/schema/seat';
import { sequenceSchema, stageSchema } from '../../rules/schema/sequence';
import type { Side } from '../../rules/schema/side';
import { counterValue } from '../../rules/schema/values';
import { commandEventSchema, forceSchema } from './command';
import { baselineSchema, landingSchema, plotSchema, unitSchema } from './pieces';
import {
  cardInPlaySchema,
  cardSchema,
  declarationSchema,
  rankingSchema,
  scheduleSchema,
  sequenceStateSchema,
} from './sequence';
import { verdictSchema, type Situation } from './state';
import { guardFor, typed } from './typed';

const unit = id;

const sequenceEventSchema = z.discriminatedUnion('type', [
  typed('sequenceChanged', { sequence: sequenceStateSchema }),
  typed('surprised', { side }),
  /** It is this one unit's go, to act or to declare. */
  typed('unitBegan', { unit, side }),
  /** `key` says which units share the roll. */
  typed('initiativeThrown', {
    key: z.string(),
    who: z.string(),
    side,
    dice: z.array(z.int()),
    faces: z.int(),
    secretOf: side.optional(),
  }),
  typed('ranked', { ranking: rankingSchema }),
  typed('deckShuffled', { deck: z.array(cardSchema), jokers: z.int() }),
  typed('cardDrawn', { card: cardSchema }),
  typed('jokerDrawn', {}),
  typed('phasesSet', { chart: z.string(), phases: z.int(), schedule: scheduleSchema }),
  /** `order` is the order of declaration. */
  typed('phaseBegan', { phase: z.int(), order: z.array(unit) }),
  typed('declared', { unit, side, order: declarationSchema }),
  typed('phaseClosed', { phase: z.int() }),
  typed('stagesSet', { stages: z.array(stageSchema), first: side }),
  /** `go` is its place in the turn. `side` is `null` until a card says whose it is. */
  typed('stageBegan', {
    go: z.int(),
    name: z.string(),
    side: side.nullable(),
    keepsCard: z.boolean(),
  }),
  typed('cardPlayed', { card: cardInPlaySchema, how: z.enum(['drawn', 'chosen']) }),
  /** Its orders are all given, and are now carried out together. */
  typed('stageClosed', {}),
]);
export type SequenceEvent = z.infer<typeof sequenceEventSchema>;

export const isSequenceEvent = guardFor(sequenceEventSchema);

const who = { unit: id, member: id, name: z.string() };

const partyEventSchema = z.discriminatedUnion('type', [
  /** The unit's `spLost` follows, for all its wounds together. */
  typed('wounded', { ...who, hp: z.int(), down: z.boolean() }),
  typed('spellCast', { ...who, magicDice: z.int() }),
  typed('healed', { ...who, hp: z.int(), magicDice: z.int(), baseline: baselineSchema }),
  typed('joined', { unit: id, member: memberSchema }),
  typed('partyBrought', { unit: id, name: z.string(), party: partySchema }),
  /** New rules count a unit with no members in HP instead of SP, or the other way about. */
  typed('rescaled', { unit: id, sp: z.int(), startSp: z.int() }),
]);
export type PartyEvent = z.infer<typeof partyEventSchema>;

export const isPartyEvent = guardFor(partyEventSchema);

/** What a host may set on a unit. Anything left out stays as it is. */
export const amendmentSchema = z.strictObject({
  name: name.optional(),
  sp: whole(0, 99_999).optional(),
  /** What its losses are counted from. Left out, it follows `sp` as `startAfter` says. */
  startSp: whole(1, 99_999).optional(),
  command: id.nullable().optional(),
  /** For a unit yet to come on, the turn on which it does. This turn means at once. */
  arrives: whole(1, 999).optional(),
  markers: z.array(id).optional(),
  initiative: whole(0, 999).optional(),
  /** For a unit yet to come on, where it does. */
  at: square.optional(),
  facing: facing.optional(),
});
export type Amendment = z.infer<typeof amendmentSchema>;

/** The unit had yet to come on, so only this side and the host may hear of the event. */
const secretOf = side.optional();

/** What an event about this unit needs to stay secret, even after the unit has come on. */
export function secrecyOf({ units }: Situation, id: string): { secretOf?: Side } {
  const unit = units[id];
  return unit?.arrival ? { secretOf: unit.side } : {};
}

const overruleEventSchema = z.discriminatedUnion('type', [
  typed('amended', { unit: id, changes: amendmentSchema, baseline: baselineSchema, secretOf }),
  typed('added', { unit: id, recruit: unitSchema }),
  typed('removed', { unit: id, secretOf }),
  typed('objectiveAwarded', { index: z.int(), holder: side.nullable() }),
  typed('noted', { text: z.string() }),
  /** `charts` is given when the rules had none for this sequence. */
  typed('turnRestarted', { sequence: sequenceSchema, charts: z.array(chartSchema).optional() }),
  /** An army that had broken is broken no longer. */
  typed('resumed', {}),
  /** All that happened from log entry `entry` until now is void, and the events that follow replace it. */
  typed('retaken', { entry: z.int(), how: z.enum(['rolled', 'picked']) }),
]);
export type OverruleEvent = z.infer<typeof overruleEventSchema>;

export const isOverruleEvent = guardFor(overruleEventSchema);

const dice = z.array(z.int());

/** One combatant in a strike: its pool, what that came to, and the SP it stood to lose on average. */
const combatantSchema = z.strictObject({
  /** `null` for off-board fire, and for bare numbers. */
  unit: unit.nullable(),
  side,
  pool: poolSchema,
  total: z.string(),
  expectedLoss: z.number(),
});

/** Everything that can happen. The state changes only by these; the log and the tray read them. */
export const eventSchema = z.discriminatedUnion('type', [
  typed('turnBegan', { turn: z.int() }),
  /** `winner` is `null` on a tie. */
  typed('initiativeRolled', {
    dice: z.tuple([dice, dice]),
    faces: z.int(),
    winner: side.nullable(),
  }),
  typed('sideBegan', { side }),
  ...sequenceEventSchema.options,
  typed('seated', { side, seat: seatSchema.nullable() }),
  /** Why the computer gave the order that follows. */
  typed('reasoned', { side, text: z.string() }),
  typed('arrived', { unit, square: square.nullable() }),
  typed('activated', { unit }),
  /** It is concealed no longer. A `dummy` is taken off the table. */
  typed('revealed', { unit, square: square.nullable(), dummy: z.boolean() }),
  /** Its activation made no attack, under rules that let it join another's. */
  typed('stoodReady', { unit, from: square.nullable() }),
  typed('joinedAttack', { unit, leader: unit }),
  typed('exited', { unit, square: square.nullable() }),
  typed('moved', {
    unit,
    cause: z.enum(['order', 'advance', 'retire', 'retreat', 'carried']),
    from: square,
    path: z.array(square).min(1),
    facing,
    /** It may have another order this turn, for which it still counts as having moved. */
    remembered: z.literal(true).optional(),
  }),
  /** The players said that the way was clear, and moved it themselves. */
  typed('fellBack', { unit, kind: z.enum(['retire', 'retreat']), squares: z.int() }),
  /** It did not get to the square that it was ordered to. */
  typed('haltedShort', { unit, square }),
  /** What it declared could no longer be done when the time came. */
  typed('lapsed', { unit, deed: z.enum(UNIT_ACTIONS), reason: z.string() }),
  typed('turned', { unit, cause: z.enum(['order', 'attacked']), facing }),
  typed('objectiveTaken', { unit, side, square }),
  typed('struck', {
    attack: z.enum(ATTACKS),
    /** The defender's half of a melee. */
    reply: z.boolean(),
    striker: combatantSchema,
    target: combatantSchema,
    working: breakdownSchema,
    /** In the table's words. */
    result: z.string(),
    /** It was picked from the table, and the breakdown has no dice. */
    picked: z.literal(true).optional(),
  }),
  /** A roll by hand, or at a `moment`. `unit` is the one that it was rolled for, if any. */
  typed('rolledOn', {
    unit: unit.nullable(),
    working: breakdownSchema,
    result: z.string(),
    picked: z.literal(true).optional(),
    /** With no time, it is the effect of a card. */
    moment: z.strictObject({ at: momentTime.optional(), force: forceSchema }).optional(),
    secretOf,
  }),
  ...commandEventSchema.options,
  /** All that a unit's owner took of its choices, in a table's words, and what `sp` that cost. */
  typed('chose', { unit, text: z.string(), sp: z.int().optional() }),
  typed('spLost', { unit, sp: z.int() }),
  typed('spRegained', { unit, sp: z.int() }),
  /** `key` is its place in the state. `unit` is the one through which it changed, if any. */
  typed('counted', {
    counter: id,
    key: z.string(),
    unit: unit.nullable(),
    side,
    command: id.optional(),
    from: counterValue,
    to: counterValue,
  }),
  ...partyEventSchema.options,
  typed('destroyed', { unit, square: square.nullable() }),
  typed('marked', { unit, marker: id }),
  typed('unmarked', { unit, marker: id }),
  typed('blocked', { unit }),
  typed('rallied', {
    unit,
    pool: poolSchema,
    dice,
    faces: z.int(),
    needs: z.int(),
    success: z.boolean(),
  }),
  /** `plot` is `null` for a viewer from whom it is hidden. */
  typed('plotted', { unit, side, plot: plotSchema.nullable() }),
  /** With no `plot`, all of the gun's. `gun` is `null` for off-board fire. */
  typed('plotCancelled', { gun: unit.nullable(), side, plot: plotSchema.optional() }),
  typed('shotFell', {
    ...landingSchema.shape,
    pool: poolSchema,
    readings: shotReadingsSchema,
  }),
  ...overruleEventSchema.options,
  typed('rulesChanged', { ruleset: rulesetSchema }),
  typed('ended', { verdict: verdictSchema }),
]);
export type BattleEvent = z.infer<typeof eventSchema>;
export type EventOf<Type extends BattleEvent['type']> = Extract<BattleEvent, { type: Type }>;
