import type { Figures, Rate } from './figures';
import type { PlaytestSubject } from './playtest';
import type { Example } from './tally';

/** A scenario is fair if each side wins at least this share of the decided battles. */
const FAIR = 0.4;

export function sideNamesOf(subject: PlaytestSubject): [string, string] {
  if ('ruleset' in subject) return ['Blue', 'Red'];
  const [first, second] = subject.scenario.sides;
  return [first.name, second.name];
}

/** `49 to 55%`. */
export function describeInterval({ low, high }: Rate): string {
  return `${Math.round(100 * low)} to ${Math.round(100 * high)}%`;
}

/** Calls a scenario fair or one-sided only if the whole 95% interval agrees. */
export function describeBalance({ wins, decided }: Figures, names: [string, string]): string {
  if (wins[0] + wins[1] === 0) return 'Every battle was drawn.';
  const { share, low, high } = decided;
  const leader = names[share >= 0.5 ? 0 : 1];
  const percent = Math.round(100 * Math.max(share, 1 - share));
  const record = `${leader} won ${percent}% of the decided battles`;
  if (low >= FAIR && high <= 1 - FAIR) return `Fair: ${record}.`;
  if (high < FAIR || low > 1 - FAIR) return `One-sided: ${record}.`;
  if (high < 0.5 || low > 0.5)
    return `${leader} has the edge, with ${percent}% of the decided battles.`;
  return `Too few battles to tell: ${record}, which may be luck.`;
}

export function describeExample(kind: Example, [first, second]: [string, string]): string {
  return {
    won0: `A win for ${first}`,
    won1: `A win for ${second}`,
    drawn: 'A draw',
    shortest: 'The shortest',
    longest: 'The longest',
  }[kind];
}
