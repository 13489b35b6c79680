import { setUp } from '#shared/battle/engine/setUp';
import { checkScenarioDraft, scenarioDraftSchema } from '#shared/edit/scenario/draft';
import { blankNumbers, dummyId } from '#shared/edit/scenario/dummies';
import { regridded } from '#shared/edit/scenario/regrid';
import { resized } from '#shared/edit/scenario/resize';
import { moveUnit, newDummy, newUnit } from '#shared/edit/scenario/units';
import { describeProblem, unwrap } from '#shared/util/result';
import { expect, test } from 'vitest';
import { dummyAt, scenarioOf } from './scenarios';

const draft = () =>
  scenarioOf({
    red: { them: 'spearmen D2 blank', far: 'archers H1 hidden' },
    scenario: { dummies: [dummyAt('I1'), dummyAt('A3')] },
  });

test('a dummy has a square to itself, and changes places as a unit does', () => {
  const edited = draft();
  expect(unwrap(newDummy(edited, { side: 1, at: 'D2' })).at).not.toBe('D2');
  expect(unwrap(newUnit(edited, { name: 'New', type: 'archers', side: 1, at: 'I1' })).at).not.toBe(
    'I1',
  );
  moveUnit(edited, dummyId(0), 'D2');
  moveUnit(edited, 'far', 'A3');
  expect([...edited.units, ...edited.dummies].map(({ at }) => at)).toEqual([
    'D6',
    'I1',
    'A3',
    'D2',
    'H1',
  ]);
});

test('the editor numbers blank bases as the battle does', () => {
  const { units } = setUp(draft(), 0);
  const numbers = blankNumbers(draft());
  const ids = ['them', dummyId(0), dummyId(1)];
  expect(ids.map((id) => units[`blank-${numbers.get(id)}`].at)).toEqual(['D2', 'I1', 'A3']);
});

test('dummies survive a smaller board and another grid', () => {
  const { scenario, displaced } = unwrap(
    resized(draft(), { columns: 7, rows: 8, columnsAt: 'east', rowsAt: 'south' }),
  );
  expect(displaced.map(({ name, from }) => `${name} ${from}`)).toEqual(['far H1', 'Dummy I1']);
  expect(checkScenarioDraft(regridded(scenario, { grid: 'hexRows' }).scenario).ok).toBe(true);
});

test('a half-typed sight range is kept, and is a problem with a place', () => {
  const typed = scenarioDraftSchema.parse({ ...draft(), sight: '2x' });
  expect(checkScenarioDraft(typed).problems.map(describeProblem)).toEqual([
    'sight: Type a number.',
  ]);
});
