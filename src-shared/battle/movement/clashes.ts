import type { Square } from '../../grid/square';

export interface Mover {
  initiative: number;
  /** The squares that it would enter. Its own is safe: nobody could plan a move into it. */
  path: readonly Square[];
}

/**
 * How far along its path each mover gets. A square that several end on goes to the one with the
 * highest Initiative, or to none on a tie; the others stop at the last free square before it.
 */
export function settleClashes(movers: readonly Mover[]): Square[][] {
  const all = movers.map(({ initiative, path }) => ({ initiative, path: [...path] }));
  type Entry = (typeof all)[number];
  const yields = (one: Entry): boolean =>
    one.path.length > 0 &&
    all.some(
      (other) =>
        other !== one &&
        other.path.at(-1) === one.path.at(-1) &&
        other.initiative >= one.initiative,
    );
  for (let losers = all.filter(yields); losers.length > 0; losers = all.filter(yields)) {
    const held = new Set(all.filter((one) => !losers.includes(one)).map(({ path }) => path.at(-1)));
    for (const { path } of losers) {
      do path.pop();
      while (path.length > 0 && held.has(path.at(-1)));
    }
  }
  return all.map(({ path }) => path);
}
