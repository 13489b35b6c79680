/** Remembers the values of the `most` keys last asked for, so that memory stays bounded. */
export function recentValues<V>(most: number): (key: string, make: () => V) => V {
  const values = new Map<string, V>();
  return (key, make) => {
    const value = values.has(key) ? (values.get(key) as V) : make();
    values.delete(key);
    values.set(key, value);
    for (const oldest of values.keys()) {
      if (values.size <= most) break;
      values.delete(oldest);
    }
    return value;
  };
}

/** Remembers one value for each table, which never changes in place, for as long as it lives. */
export function perTable<T extends object, V>(make: (table: T) => V): (table: T) => V {
  const values = new WeakMap<T, V>();
  return (table) => {
    let value = values.get(table);
    if (value === undefined) values.set(table, (value = make(table)));
    return value;
  };
}
