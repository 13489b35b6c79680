import { seededChance } from '#shared/dice/generator';
import { playerFor } from '#shared/opponent/players';
import { playBattle } from '#shared/playtest/playBattle';
import { checkScenario } from '#shared/rules/validate/scenario';
import { unwrap } from '#shared/util/result';
import { expect, test } from 'vitest';
import { anyMovement } from '../battle/tableTops';
import { anyCommand } from '../command/anyCommand';
import { sweepSeeds } from '../support/sweep';
import { contender } from './matches';

// `playBattle` throws at the first order that the engine refuses.
test.each(sweepSeeds(12))('under any mix of command, every order is legal: %i', (seed) => {
  const chance = seededChance(seed);
  const draft = anyCommand(chance);
  if (seed % 2 === 0) anyMovement(chance)(draft.ruleset);
  if (seed % 5 === 0) draft.sides[0].exit = { edges: ['north'], points: 1 };
  const [veteran, recruit] = [playerFor(contender('veteran')), playerFor(contender('recruit'))];
  const players = seed % 4 < 2 ? ([veteran, recruit] as const) : ([recruit, veteran] as const);
  const scenario = unwrap(checkScenario(draft));
  expect(playBattle({ scenario, seed, players }).state.turn).toBeGreaterThan(0);
});
