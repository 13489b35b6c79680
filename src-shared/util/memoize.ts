interface Store<K, V> {
  get(key: K): V | undefined;
  set(key: K, value: V): unknown;
}

/** What a map holds for a key, made on first asking. */
export function getOrCompute<K, V>(store: Store<K, V>, key: K, make: () => V): V {
  let value = store.get(key);
  if (value === undefined) store.set(key, (value = make()));
  return value;
}

export type Recent<V> = (key: string, make: () => V) => V;

/** Remembers the `most` values last made, so that memory stays bounded. */
export function recentValues<V>(most: number): Recent<V> {
  const values = new Map<string, V>();
  let oldestFirst: Iterator<string> | undefined;
  return (key, make) => {
    const known = values.get(key);
    if (known !== undefined) return known;
    const value = make();
    values.set(key, value);
    // One walk through the keys lasts for good. A new one would step over every key dropped so far.
    if (values.size > most) values.delete((oldestFirst ??= values.keys()).next().value as string);
    return value;
  };
}

/** Remembers one value for each object, which must never change in place, for as long as it lives. */
export function memoize<T extends object, V>(make: (key: T) => V): (key: T) => V {
  const values = new WeakMap<T, V>();
  // Most calls are for the same ruleset or board as the one before, and comparing beats a look-up.
  let lastKey: T | undefined;
  let latest: V | undefined;
  return (key) => {
    if (key === lastKey) return latest as V;
    let value = values.get(key);
    if (value === undefined) values.set(key, (value = make(key)));
    lastKey = key;
    return (latest = value);
  };
}

/** As `memoize`, for objects so short-lived that only the latest is worth remembering. */
export function lastValue<T extends object, V>(make: (key: T) => V): (key: T) => V {
  let last: { key: T; value: V } | undefined;
  return (key) => (last?.key === key ? last : (last = { key, value: make(key) })).value;
}

/** As `memoize`, for each pair of objects. */
export function memoizePair<A extends object, B extends object, V>(
  make: (first: A, second: B) => V,
): (first: A, second: B) => V {
  const byFirst = memoize((first: A) => memoize((second: B) => make(first, second)));
  return (first, second) => byFirst(first)(second);
}
