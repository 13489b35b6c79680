import { shippedScenarios } from '#shared/files/shipped';
import type { Scenario } from '#shared/rules/schema/scenario';
import { sum } from '#shared/util/lists';
import { stop } from '../../scripts/setUp.js';
import { SHELF } from '../support/shipped';
import { playtest } from './playtests';
import { announce, hold, percent, show } from './targets';

const GAMES = 1000;

/** Every other shipped scenario is billed as even, so a new one is held to it unless listed. */
const NOT_EVEN = ['first-clash', 'barrow'];

function report({ id, sides }: Scenario): void {
  const { wins, draws, decided, meanTurns, rates, attacks } = playtest(id, GAMES);
  const even = !NOT_EVEN.includes(id);
  const judge = (label: string, figure: string, target: string, met: boolean): void =>
    even ? hold(label, figure, target, met) : show(label, figure);
  const fair = decided.share >= 0.4 && decided.share <= 0.6;
  const lost = sum(attacks.map(({ spLost }) => spLost));

  console.log(`\n${id}${even ? '' : ' (not billed as even)'}`);
  show('  Wins', `${sides[0].name} ${wins[0]}, ${sides[1].name} ${wins[1]}`);
  judge('  First side, of the decided', percent(decided.share), '40 to 60%', fair);
  judge('  Draws', percent(draws / GAMES), 'at most 10%', draws <= GAMES / 10);
  show('  Ended by an army breaking', percent(rates.broken.share));
  show('  Mean turns', meanTurns.toFixed(1));
  show('  SP lost in a battle', lost.toFixed(1));
}

const [wanted] = process.argv.slice(2);
const scenarios = shippedScenarios().filter(({ id, ruleset }) =>
  // The `shelf` benchmark holds the rest.
  wanted === undefined ? !SHELF.includes(ruleset.id) : id === wanted,
);
if (scenarios.length === 0) {
  const ids = shippedScenarios().map(({ id }) => id);
  stop(`There is no scenario "${wanted}". Choose from: ${ids.join(', ')}.`);
}

announce(`${GAMES} battles of each scenario between veterans, from seed 1`);
scenarios.forEach(report);
