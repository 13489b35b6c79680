import type { Figures } from '#shared/playtest/figures';
import { CLI } from '../../scripts/paths.js';
import { type Measured, measure, timeOf } from './processes';
import { announce, hold, percent, show } from './targets';

const GAMES = 1000;

function playtest(games: number, workers: number): Measured {
  const words = `playtest river-crossing --games ${games} --seed 1 --workers ${workers} --json`;
  return measure(CLI, words.split(' '));
}

announce(`${GAMES} veteran battles of river-crossing from the command line`);

const two = playtest(GAMES, 2);
hold('Two workers', timeOf(two), 'under 120 s', two.seconds < 120);

const one = playtest(GAMES, 1);
const ratio = one.seconds / two.seconds;
show('One worker', timeOf(one));
hold('Two against one', `${ratio.toFixed(2)} times as fast`, 'at least 1.5', ratio >= 1.5);
hold(
  'Their figures',
  one.output === two.output ? 'same' : 'differ',
  'same',
  one.output === two.output,
);

const short = playtest(GAMES / 4, 2);
hold(
  `Peak memory, ${GAMES / 4} and ${GAMES} battles`,
  `${short.megabytes.toFixed(0)} and ${two.megabytes.toFixed(0)} MB`,
  'at most a fifth more',
  two.megabytes <= 1.2 * short.megabytes,
);

const { decided, attacks } = JSON.parse(two.output) as Figures;
const fair = Math.abs(decided.share - 0.5) <= 0.1;
hold('Decided battles won by Blue', percent(decided.share), '40 to 60%', fair);
for (const { kind, spLost } of attacks) show(`SP lost to ${kind} in a battle`, spLost.toFixed(1));
