import { sum } from '#shared/dice/roll';
import type { Spread } from '#shared/opponent/playtest/figures';

export interface Bin {
  from: number;
  to: number;
  count: number;
}

const MOST_BINS = 16;

/** The least of 1, 2, 5, 10, 20 and so on that is not below `least`. */
function roundWidth(least: number): number {
  const decade = 10 ** Math.max(0, Math.floor(Math.log10(least)));
  return decade * ([1, 2, 5].find((step) => step * decade >= least) ?? 10);
}

/** Columns of one round width from the shortest length to the longest, empty ones included. */
export function binsOf(counts: Spread['counts']): Bin[] {
  const [shortest, longest] = [counts[0]?.[0] ?? 0, counts.at(-1)?.[0] ?? 0];
  const width = roundWidth((longest - shortest + 1) / MOST_BINS);
  const bins: Bin[] = [];
  for (let from = shortest - (shortest % width); from <= longest; from += width) {
    const to = from + width - 1;
    const within = counts.filter(([length]) => length >= from && length <= to);
    bins.push({ from, to, count: sum(within.map(([, count]) => count)) });
  }
  return bins;
}
