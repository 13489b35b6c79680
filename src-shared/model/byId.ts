import { known } from '../result';

const indexes = new WeakMap<readonly object[], Map<string, object>>();

/** For the lists of a validated ruleset, which never change in place and whose references hold. */
export function byId<T extends { id: string }>(list: readonly T[], id: string): T {
  let index = indexes.get(list);
  if (!index) {
    index = new Map(list.map((item) => [item.id, item]));
    indexes.set(list, index);
  }
  return (index.get(id) as T | undefined) ?? known<T>(null, `something with the id "${id}"`);
}
