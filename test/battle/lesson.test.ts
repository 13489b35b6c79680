import { expect, test } from 'vitest';
import { act, startBattle } from '#shared/battle/history/history';
import { assertDefined, unwrap } from '#shared/util/result';
import { scenarioNamed } from '../support/shipped';

/** Each step's pools and results, and how it leaves the units that it changes. */
function followLesson(): string[][] {
  const scenario = scenarioNamed('first-clash');
  let battle = startBattle(scenario, 1);
  return assertDefined(scenario.lesson, 'a lesson').steps.map(({ order, dice }) => {
    const before = battle.state;
    const action = order ? ({ type: 'order', order } as const) : ({ type: 'pass' } as const);
    battle = unwrap(act(battle, action, { given: dice, then: 'table' }));
    const { state, log } = battle;
    expect(state.owed).toBeNull();
    expect(log.at(-1)?.rolls.map(({ count }) => count)).toEqual(dice.map(({ length }) => length));
    if (!order) return [`turn ${state.turn}, side ${state.acting}`];
    return Object.values(state.units)
      .filter((unit) => unit !== before.units[unit.id])
      .map(({ name, at, sp, markers }) => [name, at, `${sp}sp`, ...markers].join(' '));
  });
}

test('every step of the lesson is legal, rolls the dice it names and gives what it says', () => {
  expect(followLesson()).toEqual([
    ['Spearmen D5 7sp', 'Archers D3 5sp disordered'],
    ['turn 1, side 1'],
    ['Archers D3 5sp'],
    ['Spearmen D5 7sp disordered', 'Skirmishers E3 5sp'],
    ['turn 2, side 0'],
    ['Flank Guard F3 7sp', 'Skirmishers E3 3sp disordered'],
  ]);
});

test('the lesson opens with the dice of the worked example', () => {
  const [first] = scenarioNamed('first-clash').lesson?.steps ?? [];
  expect(first?.dice.map((roll) => roll.join(''))).toEqual(['665322', '6311', '444', '65422']);
});

test('each step names the unit to click and the square to move to', () => {
  const { lesson, units } = scenarioNamed('first-clash');
  for (const { text, order } of assertDefined(lesson, 'a lesson').steps) {
    expect(text).toContain(units.find(({ id }) => id === order?.unit)?.name ?? 'End turn');
    if (order?.to) expect(text).toContain(`square ${order.to}`);
  }
});
