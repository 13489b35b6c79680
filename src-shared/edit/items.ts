import { folded } from '../text/words';

/** Anything in a list that others refer to by id. A modifier's name is its label. */
export type Item = { id: string } & ({ name: string } | { label: string });

export function nameOf(item: Item): string {
  return ('name' in item ? item.name : item.label).trim() || 'Unnamed';
}

function firstFree(make: (suffix: string) => string, isTaken: (text: string) => boolean): string {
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
