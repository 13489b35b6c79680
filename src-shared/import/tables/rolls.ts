// How much a line of labels, down a column or across a header, looks like the rolls of a table.
import { gapsBetween, highEnd, lowEnd, type Span } from '../../dice/span';
import { LIMITS } from '../../util/limits';
import { plainForm } from '../../util/words';
import { cellAt, type SheetRow } from '../sheets/sheet';
import type { Upright } from './cells';
import { isColumnsHeading, isKeyHeading, pairsBehindDate, spanOfLabel } from './headings';

export interface LabelSigns {
  /** Of the labels that could be rolls, each the right way up. */
  spans: Span[];
  /** How many of the labels those are, from 0 to 1. */
  share: number;
  /** They rise or fall, and none repeats or overlaps another. */
  isOrderly: boolean;
  /** They also leave no gap. */
  isUnbroken: boolean;
  /** They also begin and end as common dice do. */
  fitsDice: boolean;
  /** `1:2`, or `1-2` among labels that would overlap as ranges. */
  areOdds: boolean;
  /** Some are written as `+1`. */
  areDifferences: boolean;
  /** Several are like `4+`, or several like `4 or less`. */
  areThresholds: boolean;
}

const COMMON_DICE = ['1 6', '1 8', '0 9', '1 10', '1 12', '2 12', '3 18', '1 20', '2 20', '1 100'];

/** Past the limit a table will be refused, so there is no need to study it all. */
export function labelsIn(rows: readonly SheetRow[], column: number): string[] {
  return rows.slice(0, LIMITS.tableRows).map((row) => cellAt(row, column));
}

function spanOf(label: string): Span[] {
  const [date] = pairsBehindDate(label) ?? [];
  const span = date ? { from: date[0], to: date[1] } : spanOfLabel(label);
  if (!span) return [];
  return lowEnd(span) > highEnd(span) ? [{ from: span.to, to: span.from }] : [span];
}

function rises(spans: readonly Span[]): boolean {
  return spans.every((span, at) => {
    const last = spans[at - 1];
    return !last || (last.to ?? lowEnd(last)) < (span.from ?? highEnd(span));
  });
}

export function signsOf(labels: readonly string[]): LabelSigns {
  const plain = labels.map(plainForm);
  const spans = labels.flatMap(spanOf);
  const isOrderly = rises(spans) || rises(spans.toReversed());
  const areThresholds = (['from', 'to'] as const).some(
    (end) => spans.filter((span) => span[end] === null).length > 1,
  );
  const isUnbroken = isOrderly && !areThresholds && gapsBetween(spans).length === 0;
  const ends = spans.flatMap(({ from, to }) => [from ?? to ?? 0, to ?? from ?? 0]);
  // `1-2, 3-5, 6-9, 10+` end on ten by chance, as bands of strength might.
  const areBands =
    spans.some(({ to }) => to === null) &&
    spans.some(({ from, to }) => from !== null && to !== null && from < to);
  const mostAre = (form: RegExp): boolean =>
    plain.filter((label) => form.test(label)).length * 2 > plain.length;
  return {
    spans,
    share: spans.length / Math.max(1, labels.length),
    isOrderly,
    isUnbroken,
    fitsDice:
      isUnbroken && !areBands && COMMON_DICE.includes(`${Math.min(...ends)} ${Math.max(...ends)}`),
    areOdds: mostAre(/\d ?: ?\d/) || (!isOrderly && mostAre(/\b[12] ?[-/] ?\d|\d ?[-/] ?[12]\b/)),
    areDifferences: plain.some((label) => /^\+ ?\d/.test(label)),
    areThresholds,
  };
}

/** The signs of labels that may be in any order. */
export function signsOnceSorted(labels: readonly string[]): LabelSigns {
  const lowest = (label: string): number =>
    Math.max(...spanOf(label).map(lowEnd), -Number.MAX_VALUE);
  const sorted = labels
    .map((label) => ({ label, low: lowest(label) }))
    .sort((a, b) => a.low - b.low);
  return signsOf(sorted.map(({ label }) => label));
}

export function rollsOf({ rows, keyColumn }: Upright): LabelSigns {
  return signsOf(labelsIn(rows, keyColumn));
}

/** Whether each part's rolls cover much the same ground as the first's. */
export function startAgain(parts: readonly Upright[]): boolean {
  const ranges = parts.map(rollsOf).map(({ spans, isOrderly }) => {
    const ends = spans.flatMap((span) => [lowEnd(span), highEnd(span)]).filter(Number.isFinite);
    return { low: Math.min(...ends), high: Math.max(...ends), isOrderly };
  });
  const [first = { low: 0, high: 0 }] = ranges;
  return ranges.every(({ low, high, isOrderly }) => {
    const shared = Math.min(high, first.high) - Math.max(low, first.low);
    return isOrderly && shared * 2 >= Math.min(high - low, first.high - first.low);
  });
}

/** From 0, where no label is a roll, to 1, for all the faces of a die under a heading that says so. */
export function rollScore(signs: LabelSigns, heading: string): number {
  if (signs.share === 0) return 0;
  const evidence: [holds: boolean, weight: number][] = [
    [true, 0.2],
    [signs.isOrderly, 0.2],
    [signs.isUnbroken, 0.2],
    [signs.fitsDice, 0.15],
    [isKeyHeading(heading), 0.25],
    [isColumnsHeading(heading), -0.2],
    [signs.areOdds || signs.areDifferences, -0.3],
  ];
  const total = evidence.reduce((sum, [holds, weight]) => sum + (holds ? weight : 0), 0);
  return Math.max(0.05, total * signs.share);
}

/**
 * Where a header's rolls begin, if they run across it: after a corner of one or two cells, which
 * may be empty. `null` if it has no such run.
 */
export function firstRollAcross({ cells }: SheetRow): number | null {
  const first = cells.findIndex((cell) => cell !== '' && spanOf(cell).length > 0);
  if (first < 1 || cells.slice(0, first).filter(Boolean).length > 2) return null;
  const { spans, share, isOrderly } = signsOf(cells.slice(first, first + 200).filter(Boolean));
  return spans.length >= 2 && share >= 0.6 && isOrderly ? first : null;
}
