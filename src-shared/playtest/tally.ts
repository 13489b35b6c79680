import type { Square } from '../grid/square';
import type { TableUse } from '../rules/schema/unitType';

type Counts<Key extends string | number> = Partial<Record<Key, number>>;

type Results = Counts<'won0' | 'won1' | 'drawn'>;

export type UnitCounts = Record<'fielded' | 'startSp' | 'lost' | 'inflicted' | 'destroyed', number>;

/** Kinds of battle that a host may want to look at. */
export const EXAMPLES = ['won0', 'won1', 'drawn', 'shortest', 'longest'] as const;
export type Example = (typeof EXAMPLES)[number];

/** The example kept is the battle with the lowest `rank`, and of those the earliest. */
interface Ranked {
  game: number;
  rank: number;
}

/**
 * What some battles came to. It holds only whole numbers and nothing for each battle, so it is the
 * same in whatever order they are added, and does not grow with their number.
 */
export interface Tally {
  counts: {
    games: number;
    results: Results;
    /** By `endingKey`. */
    endings: Record<string, Results>;
    /** Battles by their length. */
    turns: Counts<number>;
    rolls: Counts<number>;
    combats: Counts<TableUse>;
    spLost: Counts<TableUse>;
    /** By unit id or, when a ruleset is tested, by type. */
    units: Record<string, UnitCounts>;
    /** Where each side's units were destroyed. */
    deaths: Record<0 | 1, Counts<Square>>;
  };
  examples: Partial<Record<Example, Ranked>>;
}

export function emptyTally(): Tally {
  const lengths = { turns: {}, rolls: {} };
  const losses = { combats: {}, spLost: {}, units: {}, deaths: { 0: {}, 1: {} } };
  return { counts: { games: 0, results: {}, endings: {}, ...lengths, ...losses }, examples: {} };
}

interface Tree {
  [key: string]: Tree | number | undefined;
}

function addTrees(first: Tree, second: Tree): Tree {
  const total = { ...first };
  for (const [key, more] of Object.entries(second)) {
    const held = total[key];
    if (typeof more === 'object') total[key] = addTrees(typeof held === 'object' ? held : {}, more);
    else total[key] = (typeof held === 'number' ? held : 0) + (more ?? 0);
  }
  return total;
}

export function addTallies(first: Tally, second: Tally): Tally {
  const examples: Tally['examples'] = {};
  for (const kind of EXAMPLES) {
    const [best] = [first, second]
      .flatMap((tally) => tally.examples[kind] ?? [])
      .sort((a, b) => a.rank - b.rank || a.game - b.game);
    if (best) examples[kind] = best;
  }
  return { counts: addTrees(first.counts, second.counts) as Tally['counts'], examples };
}
