import { mirrorWith, veteranWins } from '../opponent/matches';
import { scenarioNamed } from '../support/shipped';
import { announce, hold, percent } from './targets';

const GAMES = 400;
const mirror = scenarioNamed('mirror');
const MATCHES = [
  ['Against random', mirror, 'random', 0.95],
  ['Against recruit', mirror, 'recruit', 0.7],
  ['Against recruit, targets 16/12/8/4', mirrorWith(6, [16, 12, 8, 4]), 'recruit', 0.6],
  ['Against recruit, d10 and 40/30/20/10', mirrorWith(10, [40, 30, 20, 10]), 'recruit', 0.6],
] as const;

announce(`The veteran's wins in ${GAMES} battles of mirror, half on each side`);
for (const [label, scenario, against, least] of MATCHES) {
  const share = veteranWins(scenario, against, GAMES);
  hold(label, percent(share), `at least ${percent(least)}`, share >= least);
}
