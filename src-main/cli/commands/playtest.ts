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
import { MOST_GAMES, seedOfGame, shareOut, type Playtest } from '#shared/playtest/playtest';
import { EXAMPLES, type Example } from '#shared/playtest/tally';
import { SIDES } from '#shared/rules/schema/side';
import { sum } from '#shared/util/lists';
import { counted, roundPercent } from '#shared/util/words';
import { aligned, print, refuse } from '../output';
import { parseWhole } from './numbers';
import { readMatch, type MatchOptions } from './play';
import { parseWorkers, withHands } from './workers';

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

export async function playtest(idOrFile: string, options: PlaytestOptions): Promise<void> {
  const games = parseWhole(options.games, '--games', [1, MOST_GAMES]);
  if (!games.ok) return refuse(games);
  const workers = parseWorkers(options.workers);
  if (!workers.ok) return refuse(workers);
  const chosen = await readMatch(idOrFile, options);
  if (!chosen) return;

  const job = { ...chosen, games: games.value };
  const tally = await withHands(job, workers.value, (hands, showProgress) =>
    shareOut(job, hands, ({ counts }) => showProgress(counts.games)),
  );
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
