import { BEST_PLAYER } from '#shared/opponent/players';
import { figuresOf } from '#shared/playtest/figures';
import { type Playtest, playBatch } from '#shared/playtest/playtest';
import { scenarioNamed } from '../support/shipped';
import { announce, hold, percent } from './targets';

const playtest: Playtest = {
  subject: { scenario: scenarioNamed('mirror') },
  players: [BEST_PLAYER, BEST_PLAYER],
  games: 1000,
  seed: 1,
};

announce(`The veteran against itself in ${playtest.games} battles of mirror`);
const tally = playBatch(playtest, { first: 1, last: playtest.games });
const { rates, meanTurns, decided } = figuresOf(playtest.subject, tally);
const leader = Math.max(decided.share, 1 - decided.share);

hold('An army broke', percent(rates.broken.share), 'at least 50%', rates.broken.share >= 0.5);
hold('Drawn', percent(rates.draws.share), 'under 10%', rates.draws.share < 0.1);
hold('Mean turns', meanTurns.toFixed(2), 'at least 5', meanTurns >= 5);
hold('Decided battles won by the leader', percent(leader), 'at most 55%', leader <= 0.55);
