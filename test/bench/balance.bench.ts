// `npm run bench balance mirror` plays one scenario, and `balance all 20 marshal` fewer battles between marshals.
import type { Figures } from '#shared/playtest/figures';
import { sum } from '#shared/util/lists';
import { stop } from '../../scripts/setUp.js';
import { scenarioNamed } from '../support/shipped';
import { EVEN, playtest, SCENARIO_IDS } from './playtests';
import { announce, hold, percent, show } from './targets';

const [wanted = 'all', count = '1000', player = 'veteran'] = process.argv.slice(2);
const GAMES = Number(count);

function byObjectives({ endings }: Figures): number {
  const onPoints = endings.filter(({ reason }) => reason === 'objectives');
  return sum(onPoints.map(({ battles }) => battles)) / GAMES;
}

function report(id: string): Figures {
  const figures = playtest(id, GAMES, `${player},${player}`);
  const { wins, draws, decided, meanTurns, rates } = figures;
  const { sides } = scenarioNamed(id);
  const judge = (label: string, figure: string, target: string, met: boolean): void =>
    EVEN.includes(id) && player === 'veteran'
      ? hold(label, figure, target, met)
      : show(label, figure);
  const fair = decided.share >= 0.45 && decided.share <= 0.55;

  console.log(`\n${id}${EVEN.includes(id) ? '' : ' (not billed as even)'}`);
  show('  Wins', `${sides[0].name} ${wins[0]}, ${sides[1].name} ${wins[1]}`);
  judge('  First side, of the decided', percent(decided.share), '45 to 55%', fair);
  judge('  Draws', percent(draws / GAMES), 'at most 10%', draws <= GAMES / 10);
  judge('  Mean turns', meanTurns.toFixed(1), '5 or more', meanTurns >= 5);
  show('  Ended by an army breaking', percent(rates.broken.share));
  show('  Decided by objectives', percent(byObjectives(figures)));
  return figures;
}

const ids = wanted === 'all' ? SCENARIO_IDS : wanted.split(',');
if (ids.some((id) => !SCENARIO_IDS.includes(id)))
  stop(`Give "all", or any of these with commas between: ${SCENARIO_IDS.join(', ')}.`);

announce(`${GAMES} battles of each scenario between ${player}s, from seed 1`);
const shares = ids.map((id) => ({ id, share: byObjectives(report(id)) }));
if (wanted === 'all' && player === 'veteran') {
  const { length } = shares.filter(({ id, share }) => EVEN.includes(id) && share >= 0.25);
  const label = '\nEven scenarios where objectives decide a quarter';
  hold(label, `${length} of ${EVEN.length}`, 'half or more', 2 * length >= EVEN.length);
}
