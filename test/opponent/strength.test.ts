import { SEQUENCE_KINDS, withSequence } from '#shared/rules/schema/sequence';
import { SIDES } from '#shared/rules/schema/side';
import { expect, test } from 'vitest';
import { halved, mirrorByMechanic, winsAs } from './matches';

// These battles show that the players finish and have not gone badly wrong. The benchmarks
// `opponentPairings`, `opponentStrength` and `opponentTemperament` hold how well they play.

test('the veteran plays out every pairing of sequence and mechanic, and mostly beats random', () => {
  const won = Object.values(mirrorByMechanic())
    .flatMap((scenario) => SEQUENCE_KINDS.map((kind) => withSequence(halved(scenario), kind)))
    .map((scenario, at) => winsAs(SIDES[at % 2], scenario, 'random', 1) === 1);
  expect(won.filter(Boolean).length / won.length).toBeGreaterThan(0.8);
});
