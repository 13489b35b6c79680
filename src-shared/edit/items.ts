import { folded } from '../util/words';

/** Anything in a list that others refer to by id. A modifier's name is its label. */
export type Item = { id: string } & ({ name: string } | { label: string });

export interface Named {
  id: string;
  name: string;
}

export function nameOf(item: Item): string {
  return ('name' in item ? item.name : item.label).trim() || 'Unnamed';
}

export function firstFree(
  make: (suffix: string) => string,
  isTaken: (text: string) => boolean,
): string {
  for (let count = 1; ; count++) {
    const text = make(count === 1 ? '' : String(count));
    if (!isTaken(text)) return text;
  }
}

/** The item under a name and an id that nothing in the list has. */
export function distinct<T extends Item>(item: T, list: readonly Item[], name = nameOf(item)): T {
  const id = firstFree(
    (suffix) => (suffix ? `${item.id.slice(0, 70)}-${suffix}` : item.id),
    (text) => list.some((other) => other.id === text),
  );
  const free = firstFree(
    (suffix) => `${name} ${suffix}`.trim(),
    (text) => list.some((other) => folded(nameOf(other)) === folded(text)),
  );
  return { ...item, id, ['name' in item ? 'name' : 'label']: free };
}

export function copyOf<T extends Item>(item: T, list: readonly Item[]): T {
  return distinct(item, list, `${nameOf(item)} copy`);
}

/** The item under an id that no other author's rules have. `chance` is random, from 0 to 1. */
export function stamped<T extends Item>(item: T, chance: number): T {
  return { ...item, id: `${item.id.slice(0, 60)}-x${chance.toString(36).slice(2, 9)}` };
}

/** Ids such as `unit-type` and `spearmen-2` are given out in turn, so unrelated things share them. */
const COMMON_ID = /^(?:unit-type|unit|terrain|trait|marker|new-table|table)$|-\d+$/;

/**
 * The same thing in other rules: its namesake or, failing that, what it has been renamed to.
 * A common id shows a renaming only if an `earlier` state of those rules had that id and name.
 */
export function counterpart(
  item: Named,
  list: readonly Named[],
  earlier: readonly Named[] = [],
): Named | undefined {
  const hasName = ({ name }: Named): boolean => folded(name) === folded(item.name);
  const hasId = ({ id }: Named): boolean => id === item.id;
  const namesakes = list.filter(hasName);
  if (namesakes.length > 0) return namesakes.find(hasId) ?? namesakes[0];
  const isSure = !COMMON_ID.test(item.id) || earlier.some((one) => hasId(one) && hasName(one));
  return isSure ? list.find(hasId) : undefined;
}
