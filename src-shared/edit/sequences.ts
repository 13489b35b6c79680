import { type Chart, chartSchema } from '../model/chart';
import { type SequenceKind, rulesWithSequence, sequenceSchema } from '../model/sequence';
import type { RulesetDraft } from './rulesetDraft';

export type ChartDraft = RulesetDraft['charts'][number];

/**
 * Changes the draft in place to another sequence, with its usual settings. Phased turns take the
 * chart that best tells the unit types apart, from `spare` if the rules have none.
 */
export function chooseSequence(
  draft: RulesetDraft,
  kind: SequenceKind,
  spare: readonly Chart[],
): void {
  if (kind === 'phased' && draft.charts.length === 0) draft.charts.push(...spare);
  const sound = {
    sequence: sequenceSchema.parse({ kind: 'side' }),
    charts: draft.charts.flatMap((chart) => chartSchema.safeParse(chart).data ?? []),
    unitTypes: draft.unitTypes.flatMap(({ initiative }) =>
      typeof initiative === 'number' ? { initiative } : [],
    ),
  };
  const halfTyped = kind === 'phased' && sound.charts.length === 0;
  draft.sequence = halfTyped
    ? { kind, chart: draft.charts[0]?.id ?? '' }
    : rulesWithSequence(sound, kind).sequence;
}

/** The chart's rows, as far as they read. A half-typed step or number of phases counts as 1. */
export function legibleChart(draft: ChartDraft): Chart {
  const { phases, step } = chartSchema.shape;
  return {
    ...draft,
    phases: phases.safeParse(draft.phases).data ?? 1,
    step: step.safeParse(draft.step).data ?? 1,
    rows: draft.rows.map((row) => row.flatMap((phase) => phases.safeParse(phase).data ?? [])),
  };
}
