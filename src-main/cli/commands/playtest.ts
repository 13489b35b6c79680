import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { figuresOf } from '#shared/playtest/figures';
import {
  type Hand,
  MOST_GAMES,
  type Playtest,
  handsWanted,
  seedOfGame,
  shareOut,
} from '#shared/playtest/playtest';
import { EXAMPLES, type Tally } from '#shared/playtest/tally';
import { PLAYTEST_WORKER_FILE } from '../../buildFolder';
import { print, refuse } from '../output';
import { type MatchOptions, readMatch } from './matchOptions';
import { parseWhole } from './numbers';
import { describePlaytest } from './playtestReport';

export interface PlaytestOptions extends MatchOptions {
  games: string;
  workers?: string;
}

const MOST_WORKERS = 256;
const BAR = 30;

/** Only a terminal can redraw a line. An empty text wipes it. */
function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\u001b[K${text}`);
}

async function runOnWorkers(job: Playtest, cores: number): Promise<Tally> {
  const workers = Array.from(
    { length: handsWanted(job, cores) },
    () => new Worker(PLAYTEST_WORKER_FILE, { workerData: job }),
  );
  const hands = workers.map((worker): Hand => async (batch) => {
    worker.postMessage(batch);
    const [tally] = (await once(worker, 'message')) as [Tally];
    return tally;
  });
  try {
    return await shareOut(job, hands, ({ counts: { games } }) => {
      const bar = '#'.repeat(Math.round((BAR * games) / job.games)).padEnd(BAR, '.');
      showProgress(`[${bar}] ${games} of ${job.games}. Ctrl+C cancels.`);
    });
  } finally {
    showProgress('');
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

export async function playtest(idOrFile: string, options: PlaytestOptions): Promise<void> {
  const games = parseWhole(options.games, '--games', [1, MOST_GAMES]);
  if (!games.ok) return refuse(games);
  const cores = options.workers ?? String(Math.min(MOST_WORKERS, availableParallelism()));
  const workers = parseWhole(cores, '--workers', [1, MOST_WORKERS]);
  if (!workers.ok) return refuse(workers);
  const chosen = await readMatch(idOrFile, options);
  if (!chosen) return;

  const job = { ...chosen, games: games.value };
  const tally = await runOnWorkers(job, workers.value);
  const figures = figuresOf(job.subject, tally);
  const seeds = Object.fromEntries(
    EXAMPLES.flatMap((kind) => {
      const example = tally.examples[kind];
      return example ? [[kind, seedOfGame(job.seed, example.game)]] : [];
    }),
  );
  print({ ...figures, seed: job.seed, examples: seeds }, options, () =>
    describePlaytest(job, figures, seeds),
  );
}
