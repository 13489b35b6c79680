import type { Batch, Playtest } from './playtest';
import { type Tally, addTallies, emptyTally } from './tally';

/** Plays a batch somewhere else, as in a worker. */
export type Hand = (batch: Batch) => Promise<Tally>;

/** Small enough that progress moves about every second, and that no hand is left idle for long. */
function batchSize({ subject }: Playtest): number {
  const units = 'scenario' in subject ? subject.scenario.units.length : 16;
  return Math.ceil(64 / units);
}

/** More hands than this would have nothing to do. */
export function handsWanted(playtest: Playtest, cores: number): number {
  return Math.max(1, Math.min(cores, Math.ceil(playtest.games / batchSize(playtest))));
}

/** Gives each hand the next batch as it falls idle. The tally is the same for any number of them. */
export async function shareOut(
  playtest: Playtest,
  hands: readonly Hand[],
  onProgress?: (soFar: Tally) => void,
): Promise<Tally> {
  const size = batchSize(playtest);
  let tally = emptyTally();
  let next = 1;
  await Promise.all(
    hands.map(async (hand) => {
      while (next <= playtest.games) {
        const first = next;
        next += size;
        const more = await hand({ first, last: Math.min(first + size - 1, playtest.games) });
        tally = addTallies(tally, more);
        onProgress?.(tally);
      }
    }),
  );
  return tally;
}
