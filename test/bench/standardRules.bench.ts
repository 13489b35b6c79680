// Rules that use no procedure must not pay for them. `npm run bench standardRules 100` plays 100
// battles in place of 1,000.
import { ODDS, holdSame, playtestOf, racing } from './race';

const BEFORE_PROCEDURES = '9809406';
const games = Number(process.argv[2] ?? 1000);
const race = racing(BEFORE_PROCEDURES, 1);

holdSame('Their odds', race('Odds for 156 pairs of pools', ODDS, 21));

const title = `${games} veteran battles of river-crossing on two workers`;
holdSame('Their figures', race(title, playtestOf(games), 3));
