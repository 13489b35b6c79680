// `npm run bench sentry 50` plays 50 battles from each side, in place of 100.
import { sum } from '#shared/util/lists';
import { EVEN, playtest } from './playtests';
import { announce, hold, percent, show } from './targets';

const GAMES = Number(process.argv[2] ?? 100);

announce(`The sentry's wins against the veteran, in ${GAMES} battles from each side`);
const wins = EVEN.map((id) => {
  const first = playtest(id, GAMES, 'sentry,veteran').wins[0];
  const second = playtest(id, GAMES, 'veteran,sentry').wins[1];
  show(id, `${first} and ${second}`);
  if (id === 'zero-hour')
    hold('  As its attacker', percent(first / GAMES), 'under 10%', first < GAMES / 10);
  return first + second;
});
const share = sum(wins) / (2 * GAMES * EVEN.length);
hold('Over all', percent(share), 'under 15%', share < 0.15);
