import { sum } from '../util/lists';
import { type Chart, activePhases, phaseNumbers } from './schema/chart';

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
