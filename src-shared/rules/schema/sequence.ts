import { z } from 'zod';
import { LIMITS } from '../../util/limits';
import { evenChart, fittestChart, type Chart } from './chart';
import { id, name, whole } from './fields';
import { ATTACK_ACTIONS, ORDER_PARTS } from './order';

export const SEQUENCE_KINDS = ['side', 'individual', 'phased', 'cards', 'stages'] as const;
export type SequenceKind = (typeof SEQUENCE_KINDS)[number];

export const SEQUENCE_NAMES: Record<SequenceKind, string> = {
  side: 'By side',
  individual: 'Individual initiative',
  phased: 'Phased',
  cards: 'Cards',
  stages: 'Stages',
};

/** Who shares one roll for initiative: nobody, the units of one type, or the whole side. */
const rollsFor = z.enum(['unit', 'kind', 'side']);

const individualSchema = z.strictObject({
  kind: z.literal('individual'),
  die: whole(2, LIMITS.dieFaces).default(20),
  /** One choice for each side. */
  rollsFor: z.tuple([rollsFor, rollsFor]).default(['unit', 'unit']),
});
export type IndividualRules = z.infer<typeof individualSchema>;

const cardsSchema = z.strictObject({
  kind: z.literal('cards'),
  /** A side's middle card activates this share of its army, rounded up. */
  armyPercent: whole(1, 100).default(50),
  /** Each side has `copies` cards for each of these, which is added to its middle card. */
  spread: z.array(whole(-99, 99)).min(1).max(12).default([-1, 0, 1]),
  copies: whole(1, 12).default(2),
  jokers: whole(0, 12).default(1),
});
export type CardRules = z.infer<typeof cardsSchema>;

export const stageSchema = z.strictObject({
  name,
  /**
   * The side with the initiative, the other, or each in turn. With `card`, cards are drawn until the
   * deck runs out, and each names who acts.
   */
  who: z.enum(['first', 'second', 'both', 'card']),
  allows: z
    .array(z.enum(ORDER_PARTS))
    .min(1)
    .default([...ORDER_PARTS]),
  /** The attacks that a unit must make if it can. */
  compulsory: z.array(z.enum(ATTACK_ACTIONS)).default([]),
  /** Every order is given first, and then all are carried out together. */
  atOnce: z.boolean().default(false),
  /** The side draws or plays a card, which says who may act until another side does or another card is. */
  deck: id.optional(),
});
export type Stage = z.infer<typeof stageSchema>;

/** Each side in turn moves all its units, and then fights with them. */
function usualStages(): Stage[] {
  return (['first', 'second'] as const).flatMap((who): Stage[] => [
    { name: 'Move', who, allows: ['move', 'leave'], compulsory: [], atOnce: false },
    {
      name: 'Fight',
      who,
      allows: [...ATTACK_ACTIONS, 'plan', 'rally'],
      compulsory: [],
      atOnce: false,
    },
  ]);
}

export const sequenceSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('side'), rollEveryTurn: z.boolean().default(false) }),
  individualSchema,
  z.strictObject({ kind: z.literal('phased'), chart: id }),
  cardsSchema,
  z.strictObject({
    kind: z.literal('stages'),
    rollEveryTurn: z.boolean().default(false),
    stages: z.array(stageSchema).min(1).max(30).default(usualStages),
  }),
]);
export type SequenceRules = z.infer<typeof sequenceSchema>;

/** For its first `turns`, a surprised side acts `shift` phases later or, with no phases, last. */
export const surpriseSchema = z
  .strictObject({ turns: whole(0, 999).default(1), shift: whole(0, 99).default(2) })
  .prefault({});

interface Sequenced {
  sequence: SequenceRules;
  charts: Chart[];
  unitTypes: readonly { initiative: number }[];
}

/**
 * The same rules under another sequence, with its usual settings. Phased turns take the chart that
 * best tells the unit types apart, or a plain one made to fit where the rules have none.
 */
export function rulesWithSequence<R extends Sequenced>(rules: R, kind: SequenceKind): R {
  if (rules.sequence.kind === kind) return rules;
  if (kind !== 'phased') return { ...rules, sequence: sequenceSchema.parse({ kind }) };
  const initiatives = rules.unitTypes.map(({ initiative }) => initiative);
  const own = fittestChart(rules.charts, initiatives);
  const chart = own ?? evenChart(Math.max(1, ...initiatives));
  return { ...rules, charts: own ? rules.charts : [chart], sequence: { kind, chart: chart.id } };
}

/** A lesson is scripted for the scenario's own sequence, so it does not survive a change. */
export function withSequence<S extends { ruleset: Sequenced; lesson: unknown }>(
  scenario: S,
  kind: SequenceKind,
): S {
  const ruleset = rulesWithSequence(scenario.ruleset, kind);
  return ruleset === scenario.ruleset ? scenario : { ...scenario, ruleset, lesson: null };
}
