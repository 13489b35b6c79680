import { GRIDS } from '#shared/grid/square';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../main/folder';
import { sandtable, sandtableJson } from '../support/commandLine';
import { openBattle } from '../support/documents';
import { standardRules } from '../support/shipped';

/** Spearmen, with Move 2, in A1 of a small board on which a hill costs 1.5 and a village 3. */
function fileWith(board: object): string {
  const ruleset = standardRules();
  for (const one of ruleset.terrain) one.cost = { hill: 1.5, village: 3 }[one.id];
  const unit = (id: string, side: number, at: string) => {
    const facing = 'grid' in board && board.grid === 'hexRows' ? 'east' : 'south';
    return { id, name: `The ${id}`, type: 'spearmen', side, at, facing };
  };
  const scenario = {
    ...{ kind: 'scenario', version: 2, id: 'small', name: 'Small', turnLimit: 3, ruleset },
    sides: ['north', 'south'].map((edge) => ({ name: edge, edge })),
    board: { columns: 3, rows: 3, terrain: { B1: 'hill', A3: 'village' }, ...board },
    units: [unit('us', 0, 'A1'), unit('them', 1, 'C3')],
  };
  const file = join(temporaryFolder(), 'small.sandtable');
  writeFileSync(file, JSON.stringify(scenario));
  return file;
}

test.each([
  [{}, { A2: 1, B1: 1.5, B2: 2 }],
  [{ grid: 'diagonals' }, { A2: 1, B2: 1, B1: 1.5, C1: 2, C2: 2, B3: 2 }],
  [
    { grid: 'diagonals', alternating: true },
    { A2: 1, B2: 1, B1: 1.5, C2: 2, B3: 2 },
  ],
  [{ grid: 'hexColumns' }, { A2: 1, B1: 1.5, B2: 2 }],
  [{ grid: 'hexRows' }, { A2: 1, B1: 1.5, B2: 2, B3: 2 }],
])('moves gives each square and its cost, cheapest first, on %j', async (board, costs) => {
  expect(await sandtableJson('moves', fileWith(board), '--unit', 'us')).toEqual({
    moves: Object.entries(costs).map(([square, cost]) => ({ square, cost })),
  });
});

test('moves speaks of hexes, and knows a unit by its name', async () => {
  const { out } = await sandtable('moves', fileWith({ grid: 'hexColumns' }), '--unit', 'the US');
  expect(out).toContain('The us in A1, with Move 2, can reach 3 hexes.');
  expect(out).toMatch(/B1 +Hill +1\.5/);
});

test.each([
  ['moves linden-cross --unit uhlan', /linden-cross: --unit: .*no unit .*uhlans/],
  ['moves linden-cross --unit constructor', /no unit/],
  ['moves linden-cross --unit foot-guards', /Foot Guards is a reinforcement/],
  ['moves linden --unit uhlans', /no such scenario/],
  ['play standard --grid triangles', /--grid: There is no grid .*hexRows/],
  ['play mirror --grid hexRows', /--grid: .*Add --quick/],
])('%s is refused', async (command, cause) => {
  const { out, errors, code } = await sandtable(...command.split(' '));
  expect([out, code]).toEqual(['', 1]);
  expect(errors).toMatch(cause);
});

test('list gives each scenario’s grid', async () => {
  const { scenarios } = await sandtableJson('list');
  const grids = Object.fromEntries(scenarios.map(({ id, grid }) => [id, grid]));
  expect(grids).toMatchObject({
    mirror: 'squares',
    'linden-cross': 'hexColumns',
    'salt-hill': 'diagonals',
  });
});

test('a quick battle is played on the grid that is asked for, or else on its scenario’s', async () => {
  const file = join(temporaryFolder(), 'quick.sandtable');
  const gridAfter = async (words: string) => {
    await sandtable('play', ...`${words} --seed 1 --players recruit --save`.split(' '), file);
    return openBattle(readFileSync(file, 'utf8')).state.board.grid;
  };
  expect(await gridAfter('standard --grid hexrows --sequence cards')).toBe('hexRows');
  expect(await gridAfter('linden-cross --quick')).toBe('hexColumns');
});

test.each(GRIDS)('the computer plays on the smallest board of %s', async (grid) => {
  const { turns } = await sandtableJson('play', fileWith({ grid }), '--seed', '1');
  expect(turns).toBeGreaterThan(0);
});
