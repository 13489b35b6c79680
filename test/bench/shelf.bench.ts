import { shippedGames, type ShippedGame } from '#shared/files/shippedGames';
import type { Scenario } from '#shared/rules/schema/scenario';
import { sum } from '#shared/util/lists';
import { stop } from '../../scripts/setUp.js';
import { SHELF } from '../support/shipped';
import { playtest } from './playtests';
import { announce, hold, percent, show } from './targets';

// `npm run bench shelf 40 field-signals` plays fewer battles, or only some of the games.
const [count = '400', ...wanted] = process.argv.slice(2);
const GAMES = Number(count);

/** The battles are shared among its scenarios. Each seed is played from both sides, and a draw is no win. */
function reportStrength({ scenarios }: ShippedGame): void {
  const each = Math.ceil(GAMES / 2 / scenarios.length);
  const wins = scenarios.flatMap(({ id }) => [
    playtest(id, each, 'veteran,recruit').wins[0],
    playtest(id, each, 'recruit,veteran').wins[1],
  ]);
  const share = sum(wins) / (each * wins.length);
  hold('  Veteran against recruit', percent(share), '65% or more', share >= 0.65);
}

function reportBalance({ id, sides }: Scenario): void {
  const { wins, draws, meanTurns } = playtest(id, GAMES);
  const shares = wins.map((won) => won / GAMES);
  const isEven = shares.every((share) => share >= 0.4 && share <= 0.6);
  show(`  ${id}`, `${sides[0].name} ${wins[0]}, ${sides[1].name} ${wins[1]}, drawn ${draws}`);
  hold('    Each side’s share', shares.map(percent).join(' and '), '40 to 60%', isEven);
  hold('    Mean turns', meanTurns.toFixed(1), '5 or more', meanTurns >= 5);
}

if (!Number.isInteger(GAMES) || GAMES < 1 || wanted.some((id) => !SHELF.includes(id)))
  stop(`Give a number of battles, and then any of: ${SHELF.join(', ')}.`);

announce(`${GAMES} battles for each game and each scenario, from seed 1`);
for (const game of shippedGames()) {
  if (!(wanted.length > 0 ? wanted : SHELF).includes(game.ruleset.id)) continue;
  console.log(`\n${game.ruleset.id}`);
  reportStrength(game);
  game.scenarios.forEach(reportBalance);
}
