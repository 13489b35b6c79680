import { underRules } from '#shared/edit/fitRules';
import { checkScenarioDraft, emptyScenario } from '#shared/edit/scenario/draft';
import { regridded } from '#shared/edit/scenario/regrid';
import { resized } from '#shared/edit/scenario/resize';
import { moveUnit } from '#shared/edit/scenario/units';
import { makeDraft, parseDraft } from '#shared/files/document';
import { shippedScenarios } from '#shared/files/shipped';
import { unwrap } from '#shared/util/result';
import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { BOARDS } from '../battle/tableTops';
import { scenarioNamed, standardRules } from '../support/shipped';
import { blank, painted, withUnits } from './drafts';

const hexes = () => emptyScenario(standardRules(), 'hexColumns');

describe('changing the grid', () => {
  test.each(shippedScenarios())('leaves $id playable on each, with all in its place', (one) => {
    const places = ({
      board,
      units,
      objectives,
      sides,
    }: Pick<typeof one, 'objectives' | 'sides' | 'board' | 'units'>) => [
      ...[board.terrain, objectives, sides],
      units.map(({ at }) => at),
    ];
    for (const board of BOARDS) {
      const changed = unwrap(checkScenarioDraft(regridded(one, board).scenario));
      expect(changed.board.grid ?? 'squares').toBe(board.grid);
      expect(places(changed)).toEqual(places(one));
    }
  });

  test('turns units to the nearest facing, and says which', () => {
    const draft = withUnits(blank(), {}, { facing: 'east' }, { side: 1, facing: 'east' });
    const { scenario, losses } = regridded(draft, { grid: 'hexColumns' });
    expect(scenario.units.map(({ facing }) => facing)).toEqual(['north', 'northEast', 'southEast']);
    expect(losses).toEqual([
      'Units turn to the nearest facing: Spears 2 to north-east and Spears to south-east.',
    ]);
  });

  test('and changing back restores armies that faced each other', () => {
    const draft = withUnits(blank(), {}, { side: 1 });
    const there = regridded(draft, { grid: 'hexRows' }).scenario;
    expect(regridded(there, { grid: 'squares' }).scenario).toEqual(draft);
  });

  test('says where a road comes apart', () => {
    const draft = painted(hexes(), 'line', 'road', 'A1 C2');
    expect(Object.keys(draft.board.terrain)).toEqual(['A1', 'B1', 'C2']);
    expect(regridded(draft, { grid: 'squares' }).losses).toEqual([
      'Road no longer joins B1 to C2.',
    ]);
    const edges = { columnsAt: 'west', rowsAt: 'south', rows: 8 } as const;
    expect(unwrap(resized(draft, { ...edges, columns: 9 })).gaps).toEqual([
      'Road no longer joins C1 to D2.',
    ]);
    expect(unwrap(resized(draft, { ...edges, columns: 10 })).gaps).toEqual([]);
  });

  test('gives up a lesson and says so, unless nothing changes', () => {
    const lesson = scenarioNamed('first-clash');
    expect(regridded(lesson, { grid: 'squares', alternating: true }).scenario).toBe(lesson);
    expect(regridded(lesson, { grid: 'diagonals' })).toMatchObject({
      scenario: { lesson: null },
      losses: [expect.stringContaining('lesson')],
    });
  });
});

test('an imported facing that the grid lacks becomes the nearest', () => {
  expect(withUnits(hexes(), { facing: 'west' }).units[0]?.facing).toBe('northWest');
});

describe('where two may share a square and commanders join them', () => {
  const draft = blank();
  Object.assign(draft.ruleset.movement, { stack: 2, joins: 'commander' });
  const at = 'A1';
  const full = withUnits(draft, { at }, { at }, { at, type: 'general' }, { at }, { at, side: 1 });

  test('new units fill it, and the rest stand near', () => {
    expect(full.units.map((unit) => unit.at)).toEqual(['A1', 'A1', 'A1', 'B1', 'A2']);
  });

  test('a unit joins a friend, or changes places with the one that it is put on', () => {
    const after = (...move: [string, string, string?]) =>
      produce(full, (next) => moveUnit(next, ...move)).units.map((unit) => unit.at);
    expect(after('unit-1', 'B1')).toEqual(['B1', 'A1', 'A1', 'B1', 'A2']);
    expect(after('unit-4', 'A1', 'unit-2')).toEqual(['A1', 'B1', 'A1', 'A1', 'A2']);
    expect(after('unit-5', 'A1')).toEqual(['A2', 'A2', 'A2', 'B1', 'A1']);
  });
});

test('a half-typed strength or exit is saved, and named as a slip', () => {
  const draft = withUnits(blank(), { sp: 'x' }, { side: 1 });
  draft.sides[0].exit = { edges: ['north'], points: '' };
  expect(unwrap(parseDraft(unwrap(makeDraft('scenario', draft)), 'scenario')).draft).toEqual(draft);
  expect(checkScenarioDraft(draft)).toMatchObject({
    problems: [{ path: ['sides', 0, 'exit', 'points'] }, { path: ['units', 0, 'sp'] }],
  });
});

test('a marker that a unit starts with goes with it to rules that lack it', () => {
  const draft = blank();
  draft.ruleset.markers.push({ ...draft.ruleset.markers[0], id: 'weary', name: 'Weary' });
  const marked = withUnits(draft, { markers: ['weary'] }, { side: 1 });
  const { units, ruleset } = unwrap(
    checkScenarioDraft(underRules(marked, standardRules()).scenario),
  );
  expect(units[0]?.markers).toEqual([ruleset.markers.find(({ name }) => name === 'Weary')?.id]);
});
