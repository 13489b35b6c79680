import { z } from 'zod';
import { sum } from '../../util/lists';
import { id, name, notes, whole } from './fields';

export const MOST_PHASES = 100;

/** Says in which phases of a turn a unit is active. */
export const chartSchema = z.strictObject({
  id,
  name,
  phases: whole(1, MOST_PHASES),
  /** The points of Initiative that each row covers. */
  step: whole(1, 999),
  /** The active phases of each row, slowest first. */
  rows: z
    .array(z.array(whole(1, MOST_PHASES)).max(MOST_PHASES))
    .min(1)
    .max(MOST_PHASES),
  notes,
});
export type Chart = z.infer<typeof chartSchema>;

/** Counted from 1: Initiative divided by the step, rounded up and held within the chart. */
export function chartRowFor({ step, rows }: Chart, initiative: number): number {
  return Math.max(1, Math.min(rows.length, Math.ceil(initiative / step)));
}

export function phaseNumbers(phases: number): number[] {
  return Array.from({ length: phases }, (_, at) => at + 1);
}

/**
 * A positive shift is later. An action pushed past the last phase is lost; one pushed before the
 * first, or onto a phase already taken, goes to the earliest free phase after it.
 */
export function activePhases(chart: Chart, initiative: number, shift = 0): number[] {
  const row = chart.rows[chartRowFor(chart, initiative) - 1] ?? [];
  const taken: number[] = [];
  for (const phase of row.toSorted((a, b) => a - b)) {
    taken.push(Math.max(phase + shift, (taken.at(-1) ?? 0) + 1));
  }
  return taken.filter((phase) => phase <= chart.phases);
}

/** A chart to start from, with each row's actions spread evenly over the turn. */
export function evenChart(highestInitiative: number): Chart {
  const step = Math.ceil(highestInitiative / MOST_PHASES);
  const phases = Math.ceil(highestInitiative / step);
  const rows = phaseNumbers(phases).map((actions) =>
    phaseNumbers(actions).map((action) => Math.ceil(((action - 0.5) * phases) / actions)),
  );
  return { id: 'even', name: 'Even', phases, step, rows, notes: '' };
}

/** The first of the charts that put these Initiatives on the most different rows. */
export function fittestChart(
  charts: readonly Chart[],
  initiatives: readonly number[],
): Chart | undefined {
  const rowsUsed = (chart: Chart): number =>
    new Set(initiatives.map((initiative) => chartRowFor(chart, initiative))).size;
  return charts.toSorted((a, b) => rowsUsed(b) - rowsUsed(a))[0];
}

/** One click on the chart's grid. Rows and phases count from 1. */
export function togglePhase(chart: Chart, row: number, phase: number): Chart {
  const toggled = (active: number[]): number[] =>
    active.includes(phase)
      ? active.filter((other) => other !== phase)
      : [...active, phase].sort((a, b) => a - b);
  return { ...chart, rows: chart.rows.map((one, at) => (at === row - 1 ? toggled(one) : one)) };
}

/** Actions in phases that are cut off go with them, and a new row starts as a copy of the last. */
export function resizeChart(chart: Chart, phases: number, rowCount = chart.rows.length): Chart {
  const rows = Array.from({ length: rowCount }, (_, at) =>
    (chart.rows[at] ?? chart.rows.at(-1) ?? []).filter((phase) => phase <= phases),
  );
  return { ...chart, phases, rows };
}

export interface RowShare {
  /** From 1. */
  row: number;
  /** The Initiatives that read this row. The last row has no upper end. */
  from: number;
  to: number | null;
  actions: number;
  /** Its part of all the actions, if one unit stood on every row. */
  share: number;
}

export function rowShares({ rows, step }: Chart): RowShare[] {
  const total = sum(rows.map((row) => row.length));
  return rows.map((row, at) => ({
    row: at + 1,
    from: at === 0 ? 0 : at * step + 1,
    to: at === rows.length - 1 ? null : (at + 1) * step,
    actions: row.length,
    share: total === 0 ? 0 : row.length / total,
  }));
}

/** Anyone who takes turns: a unit, or a name typed in by a game master. */
export interface Actor {
  initiative: number;
  shift?: number;
}

/** How many actions `one` takes in the phases before the first action of `other`. */
export function headStart(chart: Chart, one: Actor, other: Actor): number {
  const [first = Infinity] = activePhases(chart, other.initiative, other.shift);
  return activePhases(chart, one.initiative, one.shift).filter((phase) => phase < first).length;
}

/** The head start of each row over each other row. */
export function headStarts(chart: Chart): number[][] {
  const actors = chart.rows.map((_, at) => ({ initiative: (at + 1) * chart.step }));
  return actors.map((one) => actors.map((other) => headStart(chart, one, other)));
}

/** Every phase, with who declares in it, lowest Initiative first. Ties stay in the order given. */
export function phasePlan<A extends Actor>(
  chart: Chart,
  actors: readonly A[],
): { phase: number; declare: A[] }[] {
  const plans = actors
    .toSorted((a, b) => a.initiative - b.initiative)
    .map((actor) => ({ actor, active: activePhases(chart, actor.initiative, actor.shift) }));
  return phaseNumbers(chart.phases).map((phase) => ({
    phase,
    declare: plans.filter(({ active }) => active.includes(phase)).map(({ actor }) => actor),
  }));
}
