import { placedUnits, terrainAt, unitAt } from '#shared/battle/movement/ground';
import { waysOf } from '#shared/battle/movement/routes';
import { typeOf } from '#shared/battle/state/units';
import { seededChance } from '#shared/dice/generator';
import { gridOf } from '#shared/grid/grid';
import { playerFor, random } from '#shared/opponent/players';
import { playBattle } from '#shared/playtest/playBattle';
import { costToEnter } from '#shared/rules/schema/ruleset';
import { rulesWithSequence } from '#shared/rules/schema/sequence';
import { checkScenario } from '#shared/rules/validate/scenario';
import { unwrap } from '#shared/util/result';
import { describe, expect, test } from 'vitest';
import { scenarioNamed } from '../support/shipped';
import { Skirmish } from '../support/skirmish';
import { sweepSeeds } from '../support/sweep';
import { BOARDS, anyMovement, moving } from './tableTops';
import { Hosted } from './umpiring';

describe.each(BOARDS)('on %j', (board) => {
  test('reach and its cost are those of a plain search', () => {
    for (const seed of sweepSeeds(12)) {
      const { pick, die } = seededChance(seed);
      const grid = gridOf({ columns: 8, rows: 8, ...board });
      const some = () => [...new Set(Array.from({ length: 9 }, () => pick(grid.all)))];
      const [hill, village, river] = [
        some(),
        some(),
        some().filter((one) => !['D4', 'C5', 'F3'].includes(one)),
      ];
      const { state } = new Skirmish({
        ...{
          board,
          blue: { us: 'spearmen D4', friend: 'spearmen C5' },
          red: { them: 'spearmen F3' },
        },
        terrain: { hill: hill.join(' '), village: village.join(' '), river: river.join(' ') },
        rules(ruleset) {
          moving({ zone: 'none' })(ruleset);
          ruleset.unitTypes.find(({ id }) => id === 'spearmen').move = die(6);
          for (const one of ruleset.terrain) one.cost = { hill: 2, village: 3 }[one.id];
        },
      });
      const [unit] = placedUnits(state);
      // Every walk is tried, with no cleverness but to drop one that is no better than an earlier.
      const [costs, seen] = [{}, new Set()];
      const walk = (at: string, cost: number, diagonals: number) => {
        const key = `${at} ${cost} ${diagonals % 2}`;
        if (cost > typeOf(state, unit).move || seen.has(key)) return;
        seen.add(key);
        costs[at] = Math.min(costs[at] ?? cost, cost);
        for (const facing of grid.facings) {
          const next = grid.step(at, facing);
          if (!next || unitAt(state, next)) continue;
          const corner = Number(board.alternating === true && !grid.sides.includes(facing));
          walk(
            next,
            cost + costToEnter(terrainAt(state, next), []) + corner * (diagonals % 2),
            diagonals + corner,
          );
        }
      };
      walk(unit.at, 0, 0);
      expect(
        Object.fromEntries(
          waysOf(state, unit).map(({ cell, cost }) => [grid.squareOf(cell), cost]),
        ),
      ).toEqual(costs);
    }
  });

  test.each(['side', 'individual', 'cards', 'phased'])(
    'battles by %s finish under any rules of movement, and reopen',
    (kind) => {
      for (const seed of sweepSeeds(1, BOARDS.indexOf(board) * 100 + kind.length * 10)) {
        const draft = scenarioNamed('mirror');
        Object.assign(draft.board, board);
        draft.ruleset = rulesWithSequence(draft.ruleset, kind);
        draft.turnLimit = 6;
        anyMovement(seededChance(seed))(draft.ruleset);
        for (const unit of draft.units)
          unit.facing = gridOf(draft.board).facingFrom(draft.sides[unit.side].edge);
        draft.sides[0].exit = { edges: ['east'], points: 1 };
        const rival = playerFor(
          { player: seed % 2 ? 'veteran' : 'recruit', temperament: 'balanced' },
          false,
        );
        const { battle } = playBattle({
          scenario: unwrap(checkScenario(draft)),
          seed,
          players: [random, rival],
          keepLog: true,
        });
        expect(new Hosted(battle).reopen().state).toEqual(battle.state);
      }
    },
  );
});
