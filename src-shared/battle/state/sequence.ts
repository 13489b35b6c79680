import { z } from 'zod';
import { MOST_PHASES } from '../../rules/schema/chart';
import { deckCardSchema } from '../../rules/schema/deck';
import { id, side, whole } from '../../rules/schema/fields';
import { orderSchema } from '../../rules/schema/order';
import { stageSchema } from '../../rules/schema/sequence';
import { forceSchema } from './command';

/** An order that has been given and not yet carried out. */
export const declarationSchema = z.strictObject({
  ...orderSchema.shape,
  /** Only in a view: the unit plans fire, and its action is withheld from this viewer. */
  secret: z.literal(true).optional(),
});
export type Declaration = z.infer<typeof declarationSchema>;

/** It activates `units` different units of its side. */
export const cardSchema = z.strictObject({ side, units: whole(1, 999) });
export type Card = z.infer<typeof cardSchema>;

/** Each unit's roll plus its Initiative, first to act first. */
export const rankingSchema = z.array(z.strictObject({ unit: id, total: z.int() }));

/** Each unit's active phases this turn. */
export const scheduleSchema = z.record(id, z.array(whole(1, MOST_PHASES)));

/** The card that says who may act in a stage. */
export const cardInPlaySchema = deckCardSchema
  .pick({ name: true, text: true, trait: true, sections: true, units: true })
  .extend({
    deck: id,
    force: forceSchema,
    /** The units that it has been used for. */
    ordered: z.array(id),
  });
export type CardInPlay = z.infer<typeof cardInPlaySchema>;

/** What a turn sequence has to remember. */
export const sequenceStateSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('side'), first: side.nullable() }),
  z.strictObject({
    kind: z.literal('individual'),
    /** By the unit, kind or side that each was rolled for. */
    rolls: z.record(z.string().regex(/^d\d+ /), z.int()),
    ranking: rankingSchema,
    current: id.nullable(),
  }),
  z.strictObject({
    kind: z.literal('phased'),
    /** These two are fixed as the turn opens, so that an edit to the chart waits for the next. */
    phases: whole(0, MOST_PHASES),
    schedule: scheduleSchema,
    /** 0 before the turn's first. */
    phase: whole(0, MOST_PHASES),
    /** The units that have yet to declare in this phase, in order. */
    waiting: z.array(id),
    declared: z.array(declarationSchema),
    /** Everyone has declared, and the orders are being carried out. */
    closed: z.boolean(),
  }),
  z.strictObject({
    kind: z.literal('cards'),
    /** In no order: each draw is by lot, so the deck holds no secret. */
    deck: z.array(cardSchema),
    jokers: whole(0, 99),
    /** This turn's. The last is in play. */
    drawn: z.array(cardSchema),
  }),
  z.strictObject({
    kind: z.literal('stages'),
    first: side.nullable(),
    /** Fixed as the turn opens, so that an edit to the rules waits for the next. */
    stages: z.array(stageSchema),
    /** Counts the sides' goes through the stages, from 0. It is -1 before the first. */
    go: z.int().min(-1),
    card: cardInPlaySchema.nullable(),
    /** The cards that this go has had. */
    cards: z.int().min(0),
    /** In a stage whose orders happen at once. */
    declared: z.array(declarationSchema),
    closed: z.boolean(),
  }),
]);
export type SequenceState = z.infer<typeof sequenceStateSchema>;
export type MemoryOf<Kind extends SequenceState['kind']> = Extract<SequenceState, { kind: Kind }>;

function isOfKind<Kind extends SequenceState['kind']>(
  sequence: SequenceState,
  kind: Kind,
): sequence is MemoryOf<Kind> {
  return sequence.kind === kind;
}

/** For the code of one sequence, which runs only while that sequence is in force. */
export function memoryOf<Kind extends SequenceState['kind']>(
  { sequence }: { sequence: SequenceState },
  kind: Kind,
): MemoryOf<Kind> {
  if (isOfKind(sequence, kind)) return sequence;
  throw new Error(`Expected the ${kind} sequence, not ${sequence.kind}`);
}
