import type { z } from 'zod';
import { getOrCompute } from '../util/memoize';

/** A way to read each file of a folder, by its id. Each file is named for its id. */
export type Readers<T> = ReadonlyMap<string, () => T>;

/**
 * The tests check each shipped file in full, so here its schema only fills in the defaults, and no
 * command has to load the code that opens a user's files.
 */
export function readersOf<T>(files: Record<string, string>, schema: z.ZodType<T>): Readers<T> {
  function parse(text: string): T {
    const fields = JSON.parse(text) as Record<string, unknown>;
    delete fields.kind;
    delete fields.version;
    return schema.parse(fields);
  }
  return new Map(
    Object.entries(files).map(([path, text]) => [
      path.replace(/^.*\/|\.\w+$/g, ''),
      (): T => parse(text),
    ]),
  );
}

export interface Folder<T> {
  ids: string[];
  find: (id: string) => T | undefined;
}

/**
 * A file is read when it is first asked for. The ids in `first` are listed first, and any others by
 * file name.
 */
export function folder<T>(readers: Readers<T>, first: string[]): Folder<T> {
  const rank = (id: string): number => (first.includes(id) ? first.indexOf(id) : first.length);
  const known = new Map<string, T>();
  return {
    ids: [...readers.keys()].sort((a, b) => rank(a) - rank(b)),
    find(id) {
      const read = readers.get(id);
      return read && getOrCompute(known, id, read);
    },
  };
}
