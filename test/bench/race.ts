import { CLI } from '../../scripts/paths.js';
import { type Measured, buildCommit, measure, timeOf } from './processes';
import { announce, hold, show } from './targets';

export const ODDS = 'odds --table melee --attack 1-12 --defence 0-12 --json';

export function playtestOf(games: number): string {
  return `playtest river-crossing --games ${games} --seed 1 --workers 2 --json`;
}

function medianOf(runs: Measured[]): Pick<Measured, 'seconds' | 'cpuSeconds'> {
  const middle = (figures: number[]) => figures.sort((a, b) => a - b)[figures.length >> 1];
  return {
    seconds: middle(runs.map(({ seconds }) => seconds)),
    cpuSeconds: middle(runs.map(({ cpuSeconds }) => cpuSeconds)),
  };
}

/** Gives the output of the old build, and of this one. */
type Race = (title: string, command: string, rounds: number) => [string, string];

/**
 * Holds this build to `most` times the time of an earlier commit. The builds take turns, so that other
 * work on the machine falls on both alike.
 */
export function racing(commit: string, most: number): Race {
  const earlier = buildCommit(commit);
  return (title, command, rounds) => {
    announce(`${title}, as a whole process, median of ${rounds}`);
    const [olds, news]: Measured[][] = [[], []];
    for (let round = 0; round < rounds; round++) {
      olds.push(measure(earlier, command.split(' ')));
      news.push(measure(CLI, command.split(' ')));
    }
    const [before, after] = [medianOf(olds), medianOf(news)];
    show(`Commit ${commit}`, timeOf(before));
    show('This build', timeOf(after));
    for (const [label, key] of [
      ['Time', 'seconds'],
      ['Processor time', 'cpuSeconds'],
    ] as const) {
      const ratio = after[key] / before[key];
      hold(label, `× ${ratio.toFixed(2)}`, `× ${most} at most`, ratio <= most);
    }
    return [olds[0].output, news[0].output];
  };
}

export function holdSame(label: string, [before, after]: [string, string]): void {
  hold(label, before === after ? 'same' : 'differ', 'same', before === after);
}
