import { expect, test } from 'vitest';
import type { Scenario } from '#shared/rules/schema/scenario';
import { SEQUENCE_KINDS, withSequence } from '#shared/rules/schema/sequence';
import { SIDES } from '#shared/rules/schema/side';
import { mirrorByMechanic, winsAs } from './matches';

// These battles show that the players finish and have not gone badly wrong. The benchmarks
// `opponentPairings`, `opponentStrength` and `opponentTemperament` hold how well they play.

/** Every other unit of each army, which plays in a third of the time. */
function halved(scenario: Scenario): Scenario {
  const units = SIDES.flatMap((side) =>
    scenario.units.filter((unit) => unit.side === side).filter((_, index) => index % 2 === 0),
  );
  return { ...scenario, units };
}

test('the veteran plays out every pairing of sequence and mechanic, and mostly beats random', () => {
  const won = Object.values(mirrorByMechanic())
    .flatMap((scenario) => SEQUENCE_KINDS.map((kind) => withSequence(halved(scenario), kind)))
    .map((scenario, at) => winsAs(SIDES[at % 2], scenario, 'random', 1) === 1);
  expect(won.filter(Boolean).length / won.length).toBeGreaterThan(0.8);
});
