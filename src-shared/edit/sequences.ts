import { type Chart, chartSchema } from '../rules/schema/chart';
import { type SequenceKind, rulesWithSequence, sequenceSchema } from '../rules/schema/sequence';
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
  const valid = {
    sequence: sequenceSchema.parse({ kind: 'side' }),
    charts: draft.charts.flatMap((chart) => chartSchema.safeParse(chart).data ?? []),
    unitTypes: draft.unitTypes.flatMap(({ initiative }) =>
      typeof initiative === 'number' ? { initiative } : [],
    ),
  };
  const halfTyped = kind === 'phased' && valid.charts.length === 0;
  draft.sequence = halfTyped
    ? { kind, chart: draft.charts[0]?.id ?? '' }
    : rulesWithSequence(valid, kind).sequence;
}

/** As much of the chart as is valid. While its count of phases is half typed, its rows decide. */
export function legibleChart(draft: ChartDraft): Chart {
  const { phases, step } = chartSchema.shape;
  const rows = draft.rows.map((row) => row.flatMap((phase) => phases.safeParse(phase).data ?? []));
  return {
    ...draft,
    phases: phases.safeParse(draft.phases).data ?? Math.max(1, ...rows.flat()),
    step: step.safeParse(draft.step).data ?? 1,
    rows,
  };
}
