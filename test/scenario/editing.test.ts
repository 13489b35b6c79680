import { underRules } from '#shared/edit/fitRules';
import { checkScenarioDraft, copyOfScenario } from '#shared/edit/scenario/draft';
import { resized, type Resizing } from '#shared/edit/scenario/resize';
import { costsOf } from '#shared/edit/scenario/roster';
import { moveUnit, newUnit, removeCommand } from '#shared/edit/scenario/units';
import { makeDraft, parseDraft } from '#shared/files/document';
import { shippedRulesets, shippedScenarios } from '#shared/files/shipped';
import { armyPoints } from '#shared/rules/points';
import { byId } from '#shared/util/lists';
import { unwrap } from '#shared/util/result';
import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { scenarioNamed, standardRules } from '../support/shipped';
import { blank, painted, withUnits } from './drafts';

describe('a draft', () => {
  test('is saved and read back half typed, and names each slip by its path', () => {
    const draft = { ...withUnits(blank(), { arrives: 'soon' }), name: '', turnLimit: '1x' };
    expect(unwrap(parseDraft(unwrap(makeDraft('scenario', draft)), 'scenario')).draft).toEqual(
      draft,
    );
    expect(checkScenarioDraft(draft)).toMatchObject({
      problems: expect.arrayContaining([
        expect.objectContaining({ path: ['turnLimit'], message: 'Type a number.' }),
        expect.objectContaining({ path: ['units', 0, 'arrives'] }),
        expect.objectContaining({ path: ['name'] }),
        expect.objectContaining({ code: 'empty-side' }),
      ]),
    });
  });

  test.each(shippedScenarios())('copied from $id can be played under any shipped rules', (one) => {
    for (const rules of shippedRulesets()) {
      const { scenario } = underRules(copyOfScenario(one), rules);
      expect(unwrap(checkScenarioDraft(scenario)).units).toHaveLength(one.units.length);
    }
  });

  test('takes along the types and terrain that its new rules lack', () => {
    const draft = withUnits(painted(blank(), 'brush', 'works', 'A1'), {}, { type: 'knights' });
    const rules = standardRules();
    rules.terrain = rules.terrain.filter(({ id }) => id !== 'works');
    rules.unitTypes = [{ ...byId(rules.unitTypes, 'spearmen'), id: 'renamed' }];
    const { scenario, fitting } = underRules(draft, rules);
    expect(fitting.copied.map(({ name }) => name)).toEqual(['Knights', 'Works']);
    expect(scenario.units.map(({ type }) => type)).toEqual(['renamed', 'knights']);
  });
});

describe('a new unit', () => {
  test('forms up on its own edge facing the enemy, or in its zone if it has one', () => {
    const zoned = painted(blank(), 'brush', { zone: 1 }, 'A3');
    expect(withUnits(zoned, {}, { side: 1 }, { side: 1 }).units).toMatchObject([
      { at: 'D8', facing: 'north' },
      { at: 'A3', facing: 'south', name: 'Spears' },
      { at: 'D1', name: 'Spears 2' },
    ]);
  });

  test('is never put on ground that it cannot enter', () => {
    const wooded = painted(blank(), 'box', 'wood', 'A2 H8');
    expect(withUnits(wooded, { type: 'field-guns' }).units[0]?.at).toBe('D1');
    const flooded = painted(blank(), 'fill', 'river', 'A1');
    expect(newUnit(flooded, { name: 'Spears', type: 'spearmen', side: 0 })).toMatchObject({
      problems: [{ code: 'no-room' }],
    });
  });

  test('shares a square only if one of the two is a reinforcement', () => {
    const { units } = withUnits(blank(), { at: 'A1' }, { at: 'A1', arrives: 2 }, { at: 'A1' });
    expect(units.map(({ at }) => at)).toEqual(['A1', 'A1', 'B1']);
  });
});

test('a unit moved onto another changes places with it', () => {
  const draft = withUnits(blank(), { at: 'A1' }, { at: 'B2' });
  const { units } = produce(draft, (next) => moveUnit(next, 'unit-1', 'B2'));
  expect(units.map(({ at }) => at)).toEqual(['B2', 'A1']);
});

test('disbanding a command keeps its units, and spares the enemy command of that id', () => {
  const draft = withUnits(blank(), { command: 'left' }, { side: 1, command: 'left' });
  const { units } = produce(draft, (next) => removeCommand(next, 0, 'left'));
  expect(units.map(({ command }) => command)).toEqual([null, 'left']);
});

test('a side costs what a quick battle would pay, and its commands add up to that', () => {
  const draft = withUnits(
    blank(),
    { type: 'general' },
    { type: 'riflemen', command: 'left' },
    { side: 1 },
  );
  const types = ['general', 'riflemen'].map((id) => byId(draft.ruleset.unitTypes, id));
  const { total, ofCommand } = costsOf(draft, 0);
  expect(total).toBe(armyPoints(draft.ruleset, types));
  expect(ofCommand('left') + ofCommand(null)).toBe(total);
});

describe('resizing', () => {
  const SMALL: Resizing = { columns: 4, rows: 4, columnsAt: 'east', rowsAt: 'south' };

  test('moves and names every unit, objective and fire on a square that is cut', () => {
    const draft = withUnits(
      painted(blank(), 'line', 'wood', 'D1 E1'),
      { at: 'D4' },
      { at: 'H8', side: 1 },
    );
    draft.objectives = [{ name: 'Mill', square: 'A8', points: 1, holder: null }];
    draft.offBoardFire = [{ side: 0, turn: 2, square: 'H1', dice: 6 }];
    const { scenario, displaced } = unwrap(resized(draft, SMALL));
    expect(displaced).toEqual([
      { name: 'Spears', from: 'H8', to: 'D3' },
      { name: 'Mill', from: 'A8', to: 'A4' },
      { name: 'Fire of turn 2', from: 'H1', to: 'D1' },
    ]);
    expect(unwrap(checkScenarioDraft(scenario)).board.terrain).toEqual({ D1: 'wood' });
  });

  test('is refused when the units would not fit', () => {
    const crowd = withUnits(blank(), ...Array.from({ length: 17 }, () => ({})));
    expect(resized(crowd, SMALL)).toMatchObject({ problems: [{ code: 'no-room' }] });
  });

  test('at the north and west shifts everything, and can be taken back exactly', () => {
    const draft = scenarioNamed('river-crossing');
    const { columns, rows } = draft.board;
    const edges = { columnsAt: 'west', rowsAt: 'north' } as const;
    const grown = unwrap(
      resized(draft, { ...edges, columns: columns + 2, rows: rows + 1 }),
    ).scenario;
    expect(grown.units[0]?.at).not.toBe(draft.units[0]?.at);
    expect(unwrap(resized(grown, { ...edges, columns, rows }))).toEqual({
      scenario: draft,
      displaced: [],
      gaps: [],
    });
  });
});
