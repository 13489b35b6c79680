export interface Group<T> {
  title: string | undefined;
  /** Each with its place in the whole list. */
  members: [index: number, item: T][];
}

/** The items under their headings, which come in the order of their first use. */
export function grouped<T extends { group?: string | undefined }>(
  entries: readonly [number, T][],
): Group<T>[] {
  return [...new Set(entries.map(([, { group }]) => group))].map((title) => ({
    title,
    members: entries.filter(([, { group }]) => group === title),
  }));
}
