import { BEST_PLAYER } from '#shared/opponent/players';
import { figuresOf } from '#shared/playtest/figures';
import { type Playtest, playBatch } from '#shared/playtest/playtest';
import type { Temperament } from '#shared/rules/schema/seat';
import { scenarioNamed } from '../support/shipped';
import { announce, hold, show } from './targets';

const GAMES = 40;

function meanTurns(temperament: Temperament): number {
  const player = { ...BEST_PLAYER, temperament };
  const subject = { scenario: scenarioNamed('mirror') };
  const playtest: Playtest = { subject, players: [player, player], games: GAMES, seed: 1 };
  return figuresOf(subject, playBatch(playtest, { first: 1, last: GAMES })).meanTurns;
}

announce(`Mean turns in ${GAMES} battles of mirror between veterans of one temperament`);
const [rash, balanced, cautious] = [
  meanTurns('rash'),
  meanTurns('balanced'),
  meanTurns('cautious'),
];
show('Balanced', balanced.toFixed(2));
hold('Rash', rash.toFixed(2), 'fewer', rash < balanced);
hold('Cautious', cautious.toFixed(2), 'more', cautious > balanced);
