import { checkScenario } from '#shared/rules/validate/scenario';
import { unwrap } from '#shared/util/result';
import { expect, test } from 'vitest';
import { edited, frozenText, pathOf, problemsOf } from '../support/documents';

const FIRST_CLASH = JSON.parse(frozenText('scenario'));
delete FIRST_CLASH.kind;
delete FIRST_CLASH.version;
const check = (edits: Record<string, unknown>) =>
  problemsOf(checkScenario(edited(FIRST_CLASH, edits)));

test.each<[string, string, unknown, RegExp]>([
  ['unit ids are unique', 'units.2.id', 'blue-spearmen', /Another unit already has/],
  ['a unit’s type exists', 'units.0.type', 'spearman', /Did you mean spearmen/],
  ['a unit is on the board', 'units.0.at', 'J2', /off the board, which runs from A1 to H8/],
  ['units do not stack', 'units.1.at', 'd6', /"Spearmen" is already on D6/],
  ['a unit’s command is its side’s', 'units.0.command', 'left', /no command with the id "left"/],
  ['a reinforcement arrives in time', 'units.0.arrives', 9, /Turn 9 never comes/],
  ['terrain is of a known kind', 'board.terrain.A4', 'lava', /no terrain with the id "lava"/],
  ['terrain is on the board', 'board.terrain.K1', 'wood', /off the board/],
  ['a square has one terrain, however it is typed', 'board.terrain.d3', 'hill', /twice/],
  ['an objective is on the board', 'objectives.0.square', 'A9', /off the board/],
  ['a lesson names real units', 'lesson.steps.0.order.deed.target', 'nobody', /no unit/],
  ['a board is at least 3 squares a side', 'board.rows', 2, /at least 3, not 2/],
  ['and at most 48', 'board.columns', 49, /limit is 48/],
  ['there are at most 500 units', 'units', new Array(501).fill({}), /501 units. The limit is 500/],
  ['the embedded rules are checked too', 'ruleset.combat.melee', 'none', /no table/],
])('%s', (_rule, field, value, message) => {
  expect(check({ [field]: value })).toMatchObject([
    { path: pathOf(field), message: expect.stringMatching(message) },
  ]);
});

test('a unit does not start on ground that is closed to all, or to its trait', () => {
  const closed = { code: 'closed-ground', path: ['units', 4, 'at'] };
  expect(check({ 'ruleset.terrain.2.movement': 'closed' })).toMatchObject([closed]);
  expect(check({ 'ruleset.unitTypes.1.traits': ['artillery'] })).toMatchObject([closed]);
});

test('each side has a unit', () => {
  expect(check({ units: FIRST_CLASH.units.slice(0, 4), lesson: null })).toMatchObject([
    { code: 'empty-side', message: expect.stringMatching(/^Red has no units/) },
  ]);
});

test('a reinforcement may be due on a square that is taken', () => {
  expect(check({ 'units.2.at': 'D6', 'units.2.arrives': 2 })).toEqual([]);
});

test('a square has one objective, and a side’s zone and command ids are sound', () => {
  const left = { id: 'left', name: 'Left' };
  const problems = check({
    'objectives.1': FIRST_CLASH.objectives[0],
    'sides.1.commands': [left, left],
    'sides.1.zone': ['A1', 'A20'],
  });
  expect(problems.map(({ path }) => path)).toEqual(
    ['objectives.1.square', 'sides.1.commands.1.id', 'sides.1.zone.1'].map(pathOf),
  );
});

test('off-board fire lands on the board, in time and within the pool limit', () => {
  const problems = check({ offBoardFire: [{ side: 0, turn: 9, square: 'M1', dice: 31 }] });
  expect(problems.map(({ path }) => path?.at(-1)).sort()).toEqual(['dice', 'square', 'turn']);
});

test('squares may be typed in lower case', () => {
  const draft = edited(FIRST_CLASH, { 'units.0.at': ' d7', 'board.terrain': { a4: 'wood' } });
  const { units, board } = unwrap(checkScenario(draft));
  expect([units[0]?.at, board.terrain]).toEqual(['D7', { A4: 'wood' }]);
});
