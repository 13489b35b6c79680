import { expect, test } from 'vitest';
import { shippedRulesets } from '#shared/files/shipped';
import { byId } from '#shared/model/byId';
import type { Scenario } from '#shared/model/scenario';
import type { Temperament } from '#shared/model/seat';
import { SEQUENCE_KINDS, withSequence } from '#shared/model/sequence';
import { BEST_PLAYER } from '#shared/opponent/players';
import { figuresOf } from '#shared/opponent/playtest/figures';
import { type Playtest, playBatch } from '#shared/opponent/playtest/playtest';
import { byOneRoll } from '../support/parties';
import { scenarioNamed } from '../support/shipped';
import { veteranWins } from './matches';

function mirrorUnder(change: (scenario: Scenario) => void): Scenario {
  const scenario = scenarioNamed('mirror');
  change(scenario);
  return scenario;
}

const MECHANICS = {
  'cancel and group': scenarioNamed('mirror'),
  'look up': { ...scenarioNamed('mirror'), ruleset: byId(shippedRulesets(), 'odds-ratio') },
  'one roll': mirrorUnder(({ ruleset }) => byOneRoll(ruleset)),
  parties: mirrorUnder(({ ruleset, units }) => {
    byOneRoll(ruleset);
    for (const unit of units) unit.type = unit.type === 'cavalry' ? 'goblins' : 'party';
  }),
};

const PAIRINGS = SEQUENCE_KINDS.flatMap((kind) =>
  Object.entries(MECHANICS).map(([mechanic, scenario]) => ({ kind, mechanic, scenario })),
);

test.each(PAIRINGS)('the veteran beats random under $kind with $mechanic', ({ kind, scenario }) => {
  expect(veteranWins(withSequence(scenario, kind), 'random', 6)).toBeGreaterThan(0.8);
});

test('the veteran beats the recruit', () => {
  expect(veteranWins(scenarioNamed('mirror'), 'recruit', 30)).toBeGreaterThan(0.6);
});

test('the rasher the temperament, the sooner the battle is over', () => {
  const turns = (temperament: Temperament): number => {
    const player = { ...BEST_PLAYER, temperament };
    const subject = { scenario: scenarioNamed('mirror') };
    const playtest: Playtest = { subject, players: [player, player], games: 6, seed: 1 };
    return figuresOf(subject, playBatch(playtest, { first: 1, last: 6 })).meanTurns;
  };
  const [rash, balanced, cautious] = [turns('rash'), turns('balanced'), turns('cautious')];
  expect(rash).toBeLessThan(balanced);
  expect(balanced).toBeLessThan(cautious);
});
