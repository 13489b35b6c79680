// `npm run bench release 100` plays 100 battles in place of 1,000.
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
function race(title: string, command: string, rounds: number): void {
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
  const same = news.every(({ output }) => output === olds[0].output);
  hold('Their output', same ? 'same' : 'differs', 'same', same);
}

race('Odds for 156 pairs of pools', 'odds --table melee --attack 1-12 --defence 0-12 --json', 11);
race(
  `${games} veteran battles of river-crossing on two workers`,
  `playtest river-crossing --games ${games} --seed 1 --workers 2 --json`,
  3,
);
