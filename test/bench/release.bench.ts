// `npm run bench release 100` plays 100 battles in place of 1,000.
import type { Figures } from '#shared/playtest/figures';
import { CLI } from '../../scripts/paths.js';
import { type Measured, buildCommit, measure, timeOf } from './processes';
import { announce, hold, show } from './targets';

const RELEASE = 'a2f38d7';
const games = Number(process.argv[2] ?? 1000);
const released = buildCommit(RELEASE);

function medianOf(runs: Measured[]): Pick<Measured, 'seconds' | 'cpuSeconds'> {
  const middle = (figures: number[]) => figures.sort((a, b) => a - b)[figures.length >> 1];
  return {
    seconds: middle(runs.map(({ seconds }) => seconds)),
    cpuSeconds: middle(runs.map(({ cpuSeconds }) => cpuSeconds)),
  };
}

/** The builds take turns, so that other work on the machine falls on both alike. */
function race(title: string, command: string, rounds: number): Measured[] {
  announce(`${title}, as a whole process, median of ${rounds}`);
  const [olds, news]: Measured[][] = [[], []];
  for (let round = 0; round < rounds; round++) {
    olds.push(measure(released, command.split(' ')));
    news.push(measure(CLI, command.split(' ')));
  }
  const [before, after] = [medianOf(olds), medianOf(news)];
  show(`Release ${RELEASE}`, timeOf(before));
  show('This build', timeOf(after));
  for (const [label, key] of [
    ['Time', 'seconds'],
    ['Processor time', 'cpuSeconds'],
  ] as const) {
    const ratio = after[key] / before[key];
    hold(label, `× ${ratio.toFixed(2)}`, '× 0.5 at most', ratio <= 0.5);
  }
  return [olds[0], news[0]];
}

const odds = race(
  'Odds for 156 pairs of pools',
  'odds --table melee --attack 1-12 --defence 0-12 --json',
  11,
);
const same = odds[0].output === odds[1].output;
hold('Their odds', same ? 'same' : 'differ', 'same', same);

// A seed gave other battles in the release, so their length is shown beside the times.
const playtests = race(
  `${games} veteran battles of river-crossing on two workers`,
  `playtest river-crossing --games ${games} --seed 1 --workers 2 --json`,
  3,
);
const turns = playtests.map(({ output }) => (JSON.parse(output) as Figures).meanTurns.toFixed(2));
show('Mean turns', turns.join(' and '));
