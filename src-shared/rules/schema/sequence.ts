import { z } from 'zod';
import { LIMITS } from '../../util/limits';
import { type Chart, evenChart, fittestChart } from './chart';
import { id, whole } from './fields';

export const SEQUENCE_KINDS = ['side', 'individual', 'phased', 'cards'] as const;
export type SequenceKind = (typeof SEQUENCE_KINDS)[number];

export const SEQUENCE_NAMES: Record<SequenceKind, string> = {
  side: 'By side',
  individual: 'Individual initiative',
  phased: 'Phased',
  cards: 'Cards',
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

export const sequenceSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('side'), rollEveryTurn: z.boolean().default(false) }),
  individualSchema,
  z.strictObject({ kind: z.literal('phased'), chart: id }),
  cardsSchema,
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
