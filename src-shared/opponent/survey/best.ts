/** The first of the items that score highest. */
export function bestOf<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let best: T | undefined;
  let highest = -Infinity;
  for (const item of items) {
    const scored = score(item);
    if (best === undefined || scored > highest) [best, highest] = [item, scored];
  }
  return best;
}
