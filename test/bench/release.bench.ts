// `npm run bench release 100` plays 100 battles in place of 1,000.
import type { Figures } from '#shared/playtest/figures';
import { ODDS, holdSame, playtestOf, racing } from './race';
import { show } from './targets';

const RELEASE = 'a2f38d7';
const games = Number(process.argv[2] ?? 1000);
const race = racing(RELEASE, 0.5);

holdSame('Their odds', race('Odds for 156 pairs of pools', ODDS, 11));

// A seed gave other battles in the release, so their length is shown beside the times.
const title = `${games} veteran battles of river-crossing on two workers`;
const playtests = race(title, playtestOf(games), 3);
const turns = playtests.map((output) => (JSON.parse(output) as Figures).meanTurns.toFixed(2));
show('Mean turns', turns.join(' and '));
