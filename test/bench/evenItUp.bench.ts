import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeDocument } from '#shared/files/document';
import { unwrap } from '#shared/util/result';
import { listedNames } from '#shared/util/words';
import { CLI } from '../../scripts/paths.js';
import { scenarioNamed } from '../support/shipped';
import { playtest } from './playtests';
import { measure, temporaryFolder, timeOf } from './processes';
import { announce, hold, percent, show } from './targets';

/** From seed 1, which shares no battle with the search. */
const FURTHER_GAMES = 1500;

interface Printed {
  share: number;
  games: number;
  suggestions: { change: string; share: number; games: number }[];
}

const [seed = '2'] = process.argv.slice(2);
const mirror = scenarioNamed('mirror');
const taken = mirror.units.filter(({ side }) => side === 0).slice(0, 2);
const scenario = { ...mirror, units: mirror.units.filter((unit) => !taken.includes(unit)) };
const folder = temporaryFolder();
const [uneven, evened] = [join(folder, 'uneven.sandtable'), join(folder, 'evened.sandtable')];
writeFileSync(uneven, unwrap(makeDocument({ kind: 'scenario', scenario })));

announce(`Evening up mirror without ${listedNames(taken)}, from seed ${seed}`);
const run = measure(CLI, [
  'balance',
  uneven,
  '-o',
  evened,
  ...`--seed ${seed} --workers 2 --json`.split(' '),
]);
const { share, games, suggestions } = JSON.parse(run.output) as Printed;
hold(`${games} battles on two workers`, timeOf(run, 0), 'under 120 s', run.seconds < 120);
show('First side, as it stands', percent(share));
for (const one of suggestions) show(`  ${percent(one.share)} in ${one.games} battles`, one.change);

function holdEven(label: string, measured: number): void {
  hold(label, percent(measured), '45 to 55%', measured >= 0.45 && measured <= 0.55);
}

holdEven('With the best change', suggestions[0]?.share ?? share);
holdEven(
  `The same, in ${FURTHER_GAMES} further battles`,
  playtest(evened, FURTHER_GAMES).decided.share,
);
