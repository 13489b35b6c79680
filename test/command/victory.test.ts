import { goalLines } from '#shared/present/standings';
import { goalsOf } from '#shared/battle/fighting/goals';
import { expect, test } from 'vitest';
import { apply, Game, moments, rolling, sureHits } from './game';

const red = {
  a: 'spearmen C3 1sp',
  b: 'spearmen E3 1sp',
  chief: 'general G3 1sp',
  big: 'knights I1 30sp',
};
const blue = { x: 'archers C5', y: 'archers E5', z: 'archers G5' };
const won = (more: object, scenario = {}) =>
  new Game({ blue, red, rules: sureHits('1 SP', more), scenario });
const unitsLost = moments([
  'afterLoss side',
  'Two units lost',
  [apply('Lose', 'side.lostUnits >= 2')],
]);

test('victory by units lost comes at once, and each side can see how near it is', () => {
  const game = won(unitsLost).order('x', { shoot: 'a' });
  expect(goalsOf(game.state, 1)).toMatchObject([
    {
      name: 'Two units lost',
      wins: false,
      progress: 0.5,
      parts: [{ label: 'Units lost', value: 1, target: 2 }],
    },
  ]);
  expect(game.order('y', { shoot: 'b' }).reopen().state.verdict).toEqual({
    winner: 0,
    reason: 'condition',
    why: 'Two units lost',
  });
});

test('a host’s correction meets such a goal, or takes it back', () => {
  const game = won(unitsLost)
    .order('x', { shoot: 'a' })
    .take({ type: 'amend', unit: 'b', changes: { sp: 0 } });
  expect(game.state.verdict?.winner).toBe(0);
  expect(
    game.take({ type: 'amend', unit: 'b', changes: { sp: 1, at: 'E3' } }).state.verdict,
  ).toBeNull();
});

test.each([
  ['afterLoss side', 'side.lostCommanders > 0'],
  ['afterLoss unit', 'unit.commander and unit.sp = 0'],
])('a commander’s fall loses the battle: %s', (when, formula) => {
  const game = won(moments([when, 'The general falls', [apply('Lose', formula)]])).order('x', {
    shoot: 'a',
  });
  expect(game.state.verdict).toBeNull();
  expect(game.order('z', { shoot: 'chief' }).state.verdict?.winner).toBe(0);
});

test('a goal may be for one side of one scenario', () => {
  const game = won(
    {},
    {
      sides: [
        { name: 'Blue', edge: 'south', exit: { edges: ['south'] } },
        { name: 'Red', edge: 'north' },
      ],
      ...moments([
        'turnEnd side',
        'Escape',
        [apply('Win', 'side.number = 0 and side.exited >= 1')],
      ]),
    },
  );
  expect([goalsOf(game.state, 0).length, goalsOf(game.state, 1).length]).toEqual([1, 0]);
  game
    .take({ type: 'amend', unit: 'x', changes: { at: 'C8' } })
    .take({ type: 'order', order: { unit: 'x', deed: { kind: 'leave' } } });
  expect(game.pass(2).state.verdict).toMatchObject({ winner: 0, why: 'Escape' });
});

test('if both sides win at once, the smaller share lost decides', () => {
  const rules = moments(['turnEnd side', 'Time', [apply('Win')]]);
  expect(won(rules).pass(2).state.verdict?.winner).toBeNull();
  expect(
    won(rules)
      .pass()
      .take({ type: 'amend', unit: 'x', changes: { sp: 1 } })
      .pass().state.verdict?.winner,
  ).toBe(1);
});

test('dice can end the battle early, and objectives and losses can be switched off', () => {
  const rules = moments([
    'turnEnd game',
    'Nightfall',
    [...rolling(), apply('End battle', 'score = 6')],
  ]);
  const objectives = [{ name: 'Hill', square: 'A1', points: 1, holder: 1 }];
  const verdictWith = (victory: object) =>
    won(rules, { objectives, victory })
      .order('x', { shoot: 'a' })
      .pass(2)
      .roll('5')
      .pass(2)
      .roll('6').state.verdict;
  expect(verdictWith({})).toEqual({ winner: 1, reason: 'objectives', why: 'Nightfall' });
  expect(verdictWith({ objectives: false })?.winner).toBe(0);
  expect(verdictWith({ objectives: false, losses: false })?.winner).toBeNull();
});

test('a figure that must stay low is shown with its limit', () => {
  const held = [apply('Win', 'turn = lastTurn and enemySide.exited < 3')];
  const { state } = new Game({ rules: moments(['turnEnd side', 'Held', held]) });
  expect(goalLines(state, 0)[0].text).toBe(
    'Turn 1 of 10, Enemy units that have left 0 (at most 2)',
  );
});
