import { spawnSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { setUp } from '#shared/battle/engine/setUp';
import { parseDocument } from '#shared/files/document';
import { VERSION } from '#shared/files/migrations';
import { shippedRulesets, shippedScenarios } from '#shared/files/shipped';
import { gridOf } from '#shared/grid/grid';
import { addressOf, squareAt } from '#shared/grid/square';
import { ROOT } from '../../scripts/paths.js';
import { scenarioNamed, standardRules } from '../support/shipped';

test.each([
  ['rulesets', shippedRulesets],
  ['scenarios', shippedScenarios],
])('every file in resources/%s opens, and is named for its id', (folder, shipped) => {
  const names = shipped().map(({ id }) => `${id}.sandtable`);
  expect(names.sort()).toEqual(readdirSync(`${ROOT}/resources/${folder}`).sort());
});

// The app reads these with no check and no migration, so they get both here.
test.each([
  ['ruleset', shippedRulesets],
  ['scenario', shippedScenarios],
])('every shipped %s is what its file gives when checked in full', (kind, shipped) => {
  for (const value of shipped()) {
    expect(parseDocument(readFileSync(`${ROOT}/resources/${kind}s/${value.id}.sandtable`))).toEqual(
      {
        ok: true,
        value: { document: { kind, [kind]: value }, version: VERSION, warnings: [] },
      },
    );
  }
});

test('the lesson comes first', () => {
  expect(shippedScenarios()[0]?.id).toBe('first-clash');
});

test('what shipped rulesets and scenarios copy from each other has not drifted', () => {
  const run = spawnSync(process.execPath, ['scripts/resources.js', '--check'], { cwd: ROOT });
  expect([run.status, String(run.stderr)]).toEqual([0, '']);
});

test.each([
  // Level, SP, Move, Melee, Shooting, range, Bombard, range, Morale, Initiative.
  ['spearmen', 1, 7, 2, 5, 0, 0, 0, 0, 4, 2],
  ['archers', 1, 5, 2, 3, 7, 3, 0, 0, 3, 2],
  ['knights', 2, 6, 3, 8, 0, 0, 0, 0, 4, 3],
  ['line-infantry', 3, 6, 2, 6, 8, 3, 0, 0, 4, 2],
  ['cavalry', 3, 5, 3, 7, 0, 0, 0, 0, 3, 3],
  ['field-guns', 3, 3, 1, 2, 0, 0, 6, 6, 3, 1],
  ['riflemen', 4, 6, 2, 5, 10, 4, 0, 0, 4, 2],
  ['howitzers', 4, 3, 1, 2, 0, 0, 6, 8, 3, 1],
  ['general', null, 3, 3, 3, 0, 0, 0, 0, 4, 3],
])('%s have the values that the manual gives', (id, level, sp, move, melee, ...rest) => {
  const [shooting, shootingRange, bombard, bombardRange, morale, initiative] = rest;
  const fire = { shooting, shootingRange, bombard, bombardRange };
  const type = standardRules().unitTypes.find((one) => one.id === id);
  expect(type).toMatchObject({ level, sp, move, melee, ...fire, morale, initiative });
});

test('river-crossing has eight units a side, with field guns and howitzers', () => {
  for (const side of [0, 1]) {
    const army = scenarioNamed('river-crossing').units.filter((unit) => unit.side === side);
    expect(army).toHaveLength(8);
    expect(army.map(({ type }) => type)).toEqual(
      expect.arrayContaining(['field-guns', 'howitzers']),
    );
  }
});

test('mirror is the same from either side', () => {
  const { board, units, objectives, firstSide } = scenarioNamed('mirror');
  const across = (square: string): string =>
    squareAt(board, addressOf(square).column, board.rows - 1 - addressOf(square).row) ?? '';
  expect([units.length, firstSide]).toEqual([16, null]);
  for (const [square, id] of Object.entries(board.terrain))
    expect(board.terrain[across(square)]).toBe(id);
  for (const { type, side, at, facing } of units) {
    const twin = { type, side: 1 - side, at: across(at), facing: gridOf(board).opposite(facing) };
    expect(units).toContainEqual(expect.objectContaining(twin));
  }
  for (const { square, holder } of objectives)
    expect([across(square), holder]).toEqual([square, null]);
});

test('the barrow starts with a flying enemy and one in plate', () => {
  const enemies = Object.values(setUp(scenarioNamed('barrow'), 1).units)
    .filter(({ side, at }) => side === 1 && at !== null)
    .flatMap(({ party }) => party?.members ?? []);
  expect(enemies.some(({ flying }) => flying)).toBe(true);
  expect(enemies.map(({ armour }) => armour)).toContain('plate');
});
