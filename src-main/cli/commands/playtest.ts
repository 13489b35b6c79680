import { gridOf } from '#shared/grid/grid';
import { describeContender } from '#shared/opponent/players';
import { describeEnding } from '#shared/playtest/endings';
import {
  describeBalance,
  describeExample,
  describeInterval,
  figuresOf,
  sideNamesOf,
  type Figures,
  type LikelyRange,
  type Rate,
} from '#shared/playtest/figures';
import {
  handsWanted,
  MOST_GAMES,
  seedOfGame,
  shareOut,
  type Hand,
  type Playtest,
} from '#shared/playtest/playtest';
import { EXAMPLES, type Example, type Tally } from '#shared/playtest/tally';
import { SIDES } from '#shared/rules/schema/side';
import { sum } from '#shared/util/lists';
import { counted, roundPercent } from '#shared/util/words';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { Worker } from 'node:worker_threads';
import { PLAYTEST_WORKER_FILE } from '../../buildFolder';
import { aligned, print, refuse } from '../output';
import { parseWhole } from './numbers';
import { readMatch, type MatchOptions } from './play';

const DEADLIEST = 5;

function rateRow(label: string, rate: Rate): string[] {
  return [label, roundPercent(rate.share), describeInterval(rate)];
}

function spreadRow(label: string, { mean, low, high }: LikelyRange): string[] {
  return [label, mean.toFixed(1), `${low} to ${high}`];
}

function describePlaytest(
  { subject, players, seed }: Playtest,
  figures: Figures,
  seeds: Partial<Record<Example, number>>,
): string {
  const { games, rates, endings, attacks, units, deaths } = figures;
  const names = sideNamesOf(subject);
  const title = 'scenario' in subject ? subject.scenario.name : subject.ruleset.name;
  const battles = counted(games, 'scenario' in subject ? 'battle' : 'quick battle');
  const worst = deaths
    .slice(0, DEADLIEST)
    .map(({ square, counts }) => `${square} ${(sum(counts) / games).toFixed(2)}`);
  const [place] = 'scenario' in subject ? gridOf(subject.scenario.board).words : [];
  const flags =
    'scenario' in subject ? '' : ` --quick${subject.grid ? ` --grid ${subject.grid}` : ''}`;
  const examples = EXAMPLES.filter((kind) => kind in seeds);
  return [
    `${title}: ${battles} from seed ${seed}\n${describeBalance(figures, names)}`,
    aligned([
      ['Result', 'Share', '95% sure'],
      ...SIDES.map((side) =>
        rateRow(`${names[side]} won (${describeContender(players[side])})`, rates.wins[side]),
      ),
      rateRow('Drawn', rates.draws),
    ]),
    aligned([
      ['How it ended', 'Share', ...names.map((name) => `${name} won`)],
      ...endings.map((ending) => [
        describeEnding(ending),
        ...[ending.battles, ...ending.wins].map((count) => roundPercent(count / games)),
      ]),
    ]),
    aligned([
      ['Length', 'Mean', '9 in 10'],
      spreadRow('Turns', figures.turns),
      spreadRow('Dice rolls', figures.rolls),
    ]),
    aligned([
      ['In a battle', 'Combats', 'SP lost'],
      ...attacks.map(({ kind, combats, spLost }) => [kind, combats.toFixed(1), spLost.toFixed(1)]),
    ]),
    aligned([
      ['Unit', 'SP', 'Lost', 'Inflicted', 'Destroyed'],
      ...units.map(({ name, side, startSp, lost, inflicted, destroyed }) => [
        side === null || name.startsWith(names[side]) ? name : `${name} (${names[side]})`,
        ...[startSp.toFixed(0), lost.toFixed(1), inflicted.toFixed(1), roundPercent(destroyed)],
      ]),
    ]),
    ...(worst.length > 0 ? [`Units destroyed in a battle, by ${place}: ${worst.join(', ')}`] : []),
    aligned([
      [`Replay with play${flags}`, '--seed'],
      ...examples.map((kind) => [describeExample(kind, names), String(seeds[kind])]),
    ]),
  ].join('\n\n');
}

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

/**
 * Each worker compiles the whole engine for itself, and no part of it is hot enough to repay V8's
 * usual 920 bytes of inlining. This saves each about a second.
 */
const LESS_INLINING = '--max-inlined-bytecode-size-cumulative=150';

async function runOnWorkers(job: Playtest, cores: number): Promise<Tally> {
  setFlagsFromString(LESS_INLINING);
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
