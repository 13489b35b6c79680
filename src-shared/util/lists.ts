import { getOrCompute, memoize } from './memoize';
import { assertDefined } from './result';

const indexOf = memoize(
  (list: readonly { id: string }[]) => new Map(list.map((item) => [item.id, item])),
);

const SHORT = 8;

/** For the lists of a validated ruleset, which never change in place and whose references hold. */
export function byId<T extends { id: string }>(list: readonly T[], id: string): T {
  // Going through a short list beats finding its index, which the long list of unit types then keeps.
  if (list.length <= SHORT) for (const item of list) if (item.id === id) return item;
  return (
    (indexOf(list).get(id) as T | undefined) ??
    assertDefined<T>(null, `something with the id "${id}"`)
  );
}

/** The id itself stands in for something that the list does not have. */
export function nameIn(list: readonly { id: string; name: string }[], id: string): string {
  return list.find((one) => one.id === id)?.name ?? id;
}

/** 0, 1, 2 and so on. */
export function count(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function inChunks<T>(items: readonly T[], size: number): T[][] {
  return count(Math.ceil(items.length / size)).map((at) => items.slice(at * size, (at + 1) * size));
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

/** The items under each key, with the keys in the order in which they first appear. */
export function groupedBy<T, Key>(
  items: readonly T[],
  keyOf: (item: T) => Key,
): Map<Key, [T, ...T[]]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) getOrCompute(groups, keyOf(item), () => []).push(item);
  return groups as Map<Key, [T, ...T[]]>;
}

/** Cuts a list into runs of neighbours, wherever an item does not belong with the one before it. */
export function inRuns<T>(
  items: readonly T[],
  belongs: (item: T, before: T) => boolean,
): [T, ...T[]][] {
  const runs: [T, ...T[]][] = [];
  for (const [at, item] of items.entries()) {
    if (at > 0 && belongs(item, items[at - 1] as T)) runs.at(-1)?.push(item);
    else runs.push([item]);
  }
  return runs;
}
