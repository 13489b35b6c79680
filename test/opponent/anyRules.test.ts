import { seededChance } from '#shared/dice/generator';
import { quickBattle } from '#shared/generate/quickBattle';
import { playerFor } from '#shared/opponent/players';
import { playBattle } from '#shared/playtest/playBattle';
import { SEQUENCE_KINDS, withSequence } from '#shared/rules/schema/sequence';
import { unwrap } from '#shared/util/result';
import { expect, test } from 'vitest';
import { anyMovement, BOARDS } from '../battle/tableTops';
import { standardRules } from '../support/shipped';
import { sweepSize } from '../support/sweep';
import { contender } from './matches';

// `playBattle` throws at the first order that the engine refuses.
test.each(SEQUENCE_KINDS)(
  'under any rules of movement, every order is legal in %s turns',
  (kind) => {
    for (let round = 0; round < sweepSize(2); round++) {
      const seed = 4 * round + SEQUENCE_KINDS.indexOf(kind);
      const [chance, ruleset] = [seededChance(seed), standardRules()];
      anyMovement(chance)(ruleset);
      for (const terrain of ruleset.terrain) terrain.cost = chance.pick([0.5, 1, 1, 2]);
      // Each sequence starts at another board, so that a short sweep still meets them all.
      const board = BOARDS[(round + SEQUENCE_KINDS.indexOf(kind)) % BOARDS.length];
      const quick = unwrap(quickBattle(ruleset, seed, board.grid));
      if (chance.die(3) === 1) quick.sides[0].exit = { edges: ['north', 'east'], points: 1 };
      const scenario = withSequence(
        { ...quick, board: { ...quick.board, ...board }, turnLimit: 3 },
        kind,
      );
      const players = [
        playerFor(contender('veteran')),
        playerFor(contender(chance.pick(['veteran', 'recruit']))),
      ] as const;
      expect(playBattle({ scenario, seed, players }).state.turn).toBeGreaterThan(0);
    }
  },
);
