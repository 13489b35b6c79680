import { expect, test } from 'vitest';
import { sum } from '#shared/dice/roll';
import type { Scenario } from '#shared/model/scenario';
import type { Temperament } from '#shared/model/seat';
import { SEQUENCE_KINDS, withSequence } from '#shared/model/sequence';
import { SIDES } from '#shared/model/side';
import { BEST_PLAYER } from '#shared/opponent/players';
import { figuresOf } from '#shared/opponent/playtest/figures';
import { type Playtest, playBatch } from '#shared/opponent/playtest/playtest';
import { scenarioNamed } from '../support/shipped';
import { mirrorByMechanic, veteranWins } from './matches';

/** Every other unit of each army, which plays in a third of the time. The benchmarks field them all. */
function halved(scenario: Scenario): Scenario {
  const units = SIDES.flatMap((side) =>
    scenario.units.filter((unit) => unit.side === side).filter((_, index) => index % 2 === 0),
  );
  return { ...scenario, units };
}

test('the veteran beats random under every pairing of sequence and mechanic', () => {
  const shares = Object.entries(mirrorByMechanic()).flatMap(([mechanic, scenario]) =>
    SEQUENCE_KINDS.map((kind) => {
      const share = veteranWins(withSequence(halved(scenario), kind), 'random', 4);
      expect.soft(share, `${kind} with ${mechanic}`).toBeGreaterThan(0.5);
      return share;
    }),
  );
  expect(sum(shares) / shares.length).toBeGreaterThan(0.9);
});

test('the veteran beats the recruit', () => {
  expect(veteranWins(scenarioNamed('mirror'), 'recruit', 20)).toBeGreaterThan(0.6);
});

test('the rasher the temperament, the sooner the battle is over', () => {
  const turns = (temperament: Temperament): number => {
    const player = { ...BEST_PLAYER, temperament };
    const subject = { scenario: halved(scenarioNamed('mirror')) };
    const playtest: Playtest = { subject, players: [player, player], games: 6, seed: 1 };
    return figuresOf(subject, playBatch(playtest, { first: 1, last: 6 })).meanTurns;
  };
  const [rash, balanced, cautious] = [turns('rash'), turns('balanced'), turns('cautious')];
  expect(rash).toBeLessThan(balanced);
  expect(balanced).toBeLessThan(cautious);
});
