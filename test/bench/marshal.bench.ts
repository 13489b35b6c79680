// `npm run bench marshal mirror 40` plays one scenario, and fewer battles.
import type { Player } from '#shared/opponent/player';
import { playerFor } from '#shared/opponent/players';
import { playBattle } from '#shared/playtest/playBattle';
import { seedOfGame } from '#shared/playtest/playtest';
import { SIDES } from '#shared/rules/schema/side';
import { sum } from '#shared/util/lists';
import { contender } from '../opponent/matches';
import { scenarioNamed } from '../support/shipped';
import { announce, hold, percent } from './targets';

const [wanted = 'mirror,three-wells', count = '200'] = process.argv.slice(2);
const GAMES = Number(count);
const [marshal, veteran] = [playerFor(contender('marshal')), playerFor(contender('veteran'))];

for (const id of wanted.split(',')) {
  announce(`The marshal against the veteran in ${GAMES} battles of ${id}, half on each side`);
  const scenario = scenarioNamed(id);
  const times: number[] = [];
  const timed: Player = (view, chance) => {
    const start = performance.now();
    const action = marshal(view, chance);
    if (action.type === 'order') times.push((performance.now() - start) / 1000);
    return action;
  };
  let wins = 0;
  for (let game = 1; game <= GAMES / 2; game++) {
    for (const side of SIDES) {
      const players = side === 0 ? ([timed, veteran] as const) : ([veteran, timed] as const);
      const { verdict } = playBattle({ scenario, seed: seedOfGame(1, game), players });
      wins += Number(verdict.winner === side);
    }
  }
  const [mean, slowest] = [sum(times) / times.length, Math.max(...times)];
  hold('Wins', percent(wins / GAMES), 'at least 60%', wins >= 0.6 * GAMES);
  hold('Mean order', `${mean.toFixed(3)} s`, 'at most 0.1 s', mean <= 0.1);
  hold('Slowest order', `${slowest.toFixed(2)} s`, 'at most 1 s', slowest <= 1);
}
