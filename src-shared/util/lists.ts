import { memoize } from './memoize';
import { assertDefined } from './result';

const indexOf = memoize(
  (list: readonly { id: string }[]) => new Map(list.map((item) => [item.id, item])),
);

/** For the lists of a validated ruleset, which never change in place and whose references hold. */
export function byId<T extends { id: string }>(list: readonly T[], id: string): T {
  return (
    (indexOf(list).get(id) as T | undefined) ??
    assertDefined<T>(null, `something with the id "${id}"`)
  );
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** The first of the items that score highest. */
export function bestOf<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let best: T | undefined;
  let highest = -Infinity;
  for (const item of items) {
    const scored = score(item);
    if (best !== undefined && !(scored > highest)) continue;
    best = item;
    highest = scored;
  }
  return best;
}
