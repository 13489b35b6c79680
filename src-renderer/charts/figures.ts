import type { Distribution } from '#shared/dice/distribution';
import { sum } from '#shared/util/lists';
import { percent } from '../ui/format';

export function finePercent(probability: number): string {
  return percent(probability, 1);
}

/** Empty where the difference is too small to show. */
export function signedChange(change: number, digits: number): string {
  const size = Math.abs(change).toFixed(digits);
  return Number(size) === 0 ? '' : `${change < 0 ? '−' : '+'}${size}`;
}

/** No more than ten round whole numbers to label an axis with. */
export function roundTicks(from: number, to: number): number[] {
  const step = roundStep((to - from) / 9);
  const first = Math.ceil(from / step);
  return Array.from({ length: Math.floor(to / step) - first + 1 }, (_, at) => (first + at) * step);
}

export interface HistogramColumn {
  from: number;
  to: number;
  probability: number;
}

/** The least of 1, 2, 5, 10, 20 and so on that is not below `least`. */
function roundStep(least: number): number {
  const decade = 10 ** Math.max(0, Math.floor(Math.log10(least)));
  return decade * ([1, 2, 5].find((times) => times * decade >= least) ?? 10);
}

/** About `most` columns at most, of one round width, empty ones included. */
export function histogramColumns(
  distribution: Distribution,
  least: number,
  greatest: number,
  most: number,
): HistogramColumn[] {
  const width = roundStep((greatest - least + 1) / most);
  const columns: HistogramColumn[] = [];
  for (let from = width * Math.floor(least / width); from <= greatest; from += width) {
    const to = from + width - 1;
    const within = distribution.filter(({ value }) => value >= from && value <= to);
    columns.push({ from, to, probability: sum(within.map(({ probability }) => probability)) });
  }
  return columns;
}

/** With a `before`, a row also shows how it has changed. */
export interface ChanceRow {
  text: string;
  now: number;
  before?: number;
}

const LONG_LIST = 20;
/** Less than this shows as under 0.1%. */
const RARE = 0.0005;

/** In a long list, the results that are too rare to show share one last row. */
export function withRareFolded(rows: readonly ChanceRow[]): readonly ChanceRow[] {
  const isRare = ({ now, before = 0 }: ChanceRow): boolean => Math.max(now, before) < RARE;
  const rare = rows.filter(isRare);
  if (rows.length <= LONG_LIST || rare.length < 2) return rows;
  const total = (when: 'now' | 'before'): number => sum(rare.map((row) => row[when] ?? 0));
  const rest = { text: `${rare.length} rarer results`, now: total('now'), before: total('before') };
  return [...rows.filter((row) => !isRare(row)), rest];
}
