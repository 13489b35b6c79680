// The threads that play battles for `playtest` and `balance`, and the line that shows their progress.
import { paceFrom } from '#shared/playtest/pace';
import { handsWanted, type Hand, type Playtest } from '#shared/playtest/playtest';
import type { Tally } from '#shared/playtest/tally';
import type { Result } from '#shared/util/result';
import { describeWait } from '#shared/util/words';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { Worker } from 'node:worker_threads';
import { PLAYTEST_WORKER_FILE } from '../../buildFolder';
import { parseWhole } from './numbers';

const MOST_WORKERS = 256;
const BAR = 20;

/**
 * Each worker compiles the whole engine for itself, and no part of it is hot enough to repay V8's
 * usual inlining and copying of loops. These save each a second or two.
 */
const QUICK_COMPILING = '--max-inlined-bytecode-size-cumulative=150 --no-turbo-loop-peeling';

/** Without the option, one for each core. */
export function parseWorkers(text: string | undefined): Result<number> {
  const cores = String(Math.min(MOST_WORKERS, availableParallelism()));
  return parseWhole(text ?? cores, '--workers', [1, MOST_WORKERS]);
}

/** Only a terminal can redraw a line. An empty text wipes it. */
function redraw(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\u001b[K${text}`);
}

/** Lends `work` a hand on each thread, and a way to say how many of the job's games are played. */
export async function withHands<T>(
  job: Playtest,
  cores: number,
  work: (hands: Hand[], showProgress: (played: number) => void) => Promise<T>,
): Promise<T> {
  setFlagsFromString(QUICK_COMPILING);
  const workers = Array.from(
    { length: handsWanted(job, cores) },
    () => new Worker(PLAYTEST_WORKER_FILE, { workerData: JSON.stringify(job) }),
  );
  const hands = workers.map((worker): Hand => async (batch) => {
    worker.postMessage(batch);
    const [tally] = (await once(worker, 'message')) as [Tally];
    return tally;
  });
  const pace = paceFrom(performance.now());
  try {
    return await work(hands, (played) => {
      const bar = '#'.repeat(Math.round((BAR * played) / job.games)).padEnd(BAR, '.');
      const left = describeWait(pace(played, performance.now()) * (job.games - played));
      redraw(`[${bar}] ${played} of ${job.games}, about ${left} left. Ctrl+C cancels.`);
    });
  } finally {
    redraw('');
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
