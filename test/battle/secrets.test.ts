import { describe, expect, test } from 'vitest';
import { describeMargin, standingOf } from '#shared/battle/fighting/victory';
import { type Battle, act, startBattle, startUmpiring } from '#shared/battle/history/history';
import type { Action } from '#shared/battle/state/actions';
import { levelOf, unitById } from '#shared/battle/state/units';
import { type Sighting, type Viewer, viewFor } from '#shared/battle/view';
import { narrate } from '#shared/present/narration/narrate';
import type { Placement, Scenario } from '#shared/rules/schema/scenario';
import { SEQUENCE_KINDS, withSequence } from '#shared/rules/schema/sequence';
import { checkScenario } from '#shared/rules/validate/scenario';
import { assertDefined, unwrap } from '#shared/util/result';
import { standardRules } from '../support/shipped';

const unit = (id: string, type: string, side: number, at: string): object => {
  return { id, name: id, type, side, at, facing: side ? 'south' : 'north' };
};

/** All the secrets are Red's. Its off-board fire for turn 2 lands on nobody. */
const AMBUSH = unwrap(
  checkScenario({
    id: 'secrets',
    name: 'Secrets',
    sides: [
      { name: 'Blue', edge: 'south' },
      { name: 'Red', edge: 'north', commands: [{ id: 'flank', name: 'Flank march' }] },
    ],
    turnLimit: 9,
    board: { columns: 8, rows: 8 },
    units: [
      unit('foot', 'line-infantry', 0, 'D8'),
      unit('levy', 'spearmen', 1, 'D1'),
      unit('chief', 'general', 1, 'E1'),
      unit('pickets', 'archers', 1, 'F1'),
      { ...unit('reserve', 'cavalry', 1, 'A4'), command: 'flank', arrives: 8 },
    ],
    offBoardFire: [
      { side: 1, turn: 8, square: 'G6', dice: 6 },
      { side: 1, turn: 2, square: 'B5', dice: 6 },
    ],
    ruleset: standardRules(),
  }),
);

const reserveWith = (changes: Partial<Placement>) => (scenario: Scenario) => {
  Object.assign(assertDefined(scenario.units.at(-1), 'the reserve'), changes);
};

const SECRETS: Record<string, (scenario: Scenario) => unknown> = {
  'who is coming': reserveWith({ id: 'rifles', name: 'Rifles', type: 'riflemen' }),
  'when and where': reserveWith({ arrives: 7, at: 'H4', facing: 'west' }),
  'whether anyone is': ({ units, sides }) => [units.pop(), sides[1].commands.pop()],
  briefings: ({ sides }) => (sides[1].briefing = 'Hold on'),
  'later fire': ({ offBoardFire }) => offBoardFire.shift(),
};

function take(battle: Battle, action: Action): Battle {
  return unwrap(act(battle, action));
}

function untilTurnThree(start: Battle): Battle {
  let battle = start;
  while (battle.state.turn < 3) {
    battle = take(battle, battle.state.owed ? { type: 'answer', choice: 1 } : { type: 'pass' });
  }
  return battle;
}

function seenBy(viewer: Viewer, { state, log }: Battle): Sighting {
  return viewFor(
    viewer,
    state,
    log.flatMap(({ events }) => events),
  );
}

function expectOnlyRedCanTellApart(one: Battle, other: Battle): void {
  expect(seenBy('public', one)).toEqual(seenBy('public', other));
  expect(seenBy(0, one)).toEqual(seenBy(0, other));
  expect(seenBy(1, one)).not.toEqual(seenBy(1, other));
  expect(seenBy('host', one)).not.toEqual(seenBy('host', other));
}

describe.each([
  ['on a board', startBattle],
  ['umpired', startUmpiring],
])('%s, only Red and the host can tell', (_, start) => {
  test.each(Object.entries(SECRETS))('%s', (_, change) => {
    const changed = structuredClone(AMBUSH);
    change(changed);
    for (const kind of SEQUENCE_KINDS) {
      const play = (one: Scenario): Battle => untilTurnThree(start(withSequence(one, kind), 1));
      expectOnlyRedCanTellApart(play(AMBUSH), play(changed));
    }
  });

  test('that a reinforcement was removed', () => {
    const battle = start(AMBUSH, 1);
    const removed = take(battle, { type: 'removeUnit', unit: 'reserve' });
    expectOnlyRedCanTellApart(untilTurnThree(battle), untilTurnThree(removed));
  });
});

test('only Red and the host can tell that off-board fire was cancelled', () => {
  const battle = startUmpiring(AMBUSH, 1);
  const cancelled = take(battle, { type: 'cancelBarrage', index: 0 });
  expectOnlyRedCanTellApart(untilTurnThree(battle), untilTurnThree(cancelled));
});

test('everyone is told of a unit that is removed from the table', () => {
  const battle = take(startBattle(AMBUSH, 1), { type: 'removeUnit', unit: 'pickets' });
  const { view, events } = seenBy('public', battle);
  expect(narrate(view, events).at(-1)?.text).toContain('pickets');
});

test('a general has no edge from troops that are yet to come on', () => {
  const { state } = startBattle(AMBUSH, 1);
  expect(levelOf(state, unitById(state, 'chief'))).toBe(1);
});

test('an army past the break point that the room can see is not called broken', () => {
  const marginFor = (viewer: Viewer, { state }: Battle): string =>
    describeMargin(standingOf(viewFor(viewer, state).view, 1), 'SP');
  const lose = (battle: Battle, id: string): Battle =>
    take(battle, { type: 'amend', unit: id, changes: { sp: 0 } });
  const fresh = startBattle(AMBUSH, 1);
  expect([marginFor('public', fresh), marginFor(1, fresh)]).toEqual([
    'Breaks in 8 SP',
    'Breaks in 10 SP',
  ]);
  const mauled = lose(lose(fresh, 'pickets'), 'chief');
  expect([marginFor('public', mauled), marginFor(1, mauled)]).toEqual([
    'Fights on',
    'Breaks in 2 SP',
  ]);
  expect(marginFor('public', lose(mauled, 'levy'))).toBe('Broken');
});
