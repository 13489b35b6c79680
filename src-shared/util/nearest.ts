import { folded } from './words';

/** The letters to add, drop, change or swap to turn one word into the other, counted up to `most`. */
function slips(a: string, b: string, most: number): number {
  let twoBack: number[] = [];
  let previous = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      row[j] = Math.min(
        (previous[j] ?? 0) + 1,
        (row[j - 1] ?? 0) + 1,
        (previous[j - 1] ?? 0) + (a[i - 1] === b[j - 1] ? 0 : 1),
        swapped ? (twoBack[j - 2] ?? 0) + 1 : Infinity,
      );
    }
    if (row.every((count) => count >= most)) return most;
    [twoBack, previous] = [previous, row];
  }
  return previous[b.length] ?? 0;
}

/** The candidate that `typed` is most likely a slip for, if any is close. */
export function nearest(typed: string, candidates: readonly string[]): string | null {
  const word = folded(typed);
  let best: string | null = null;
  let fewest = Math.min(3, Math.floor(word.length / 3)) + 1;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - word.length) >= fewest) continue;
    const count = slips(word, folded(candidate), fewest);
    if (count < fewest) [best, fewest] = [candidate, count];
  }
  return best;
}

/** A sentence to add to a message, with its leading space, or nothing. */
export function didYouMean(typed: string, candidates: readonly string[]): string {
  const meant = nearest(typed, candidates);
  return meant === null ? '' : ` Did you mean ${meant}?`;
}
