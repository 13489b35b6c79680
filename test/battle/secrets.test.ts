import { describeMargin, standingOf } from '#shared/battle/fighting/victory';
import { act, startBattle, startUmpiring, type Battle } from '#shared/battle/history/history';
import { eventsFor } from '#shared/battle/news';
import { barTo } from '#shared/battle/sequences/bars';
import { readyUnits } from '#shared/battle/sequences/sequences';
import type { Action } from '#shared/battle/state/actions';
import type { BattleEvent } from '#shared/battle/state/events';
import { afterEvents } from '#shared/battle/state/record';
import type { BattleState } from '#shared/battle/state/state';
import { levelOf, unitById } from '#shared/battle/state/units';
import { viewFor, type Viewer } from '#shared/battle/view';
import { narrate } from '#shared/present/narration/narrate';
import type { Placement, Scenario } from '#shared/rules/schema/scenario';
import type { Seat } from '#shared/rules/schema/seat';
import { SEQUENCE_KINDS, withSequence, type SequenceKind } from '#shared/rules/schema/sequence';
import { checkScenario } from '#shared/rules/validate/scenario';
import { unwrap } from '#shared/util/result';
import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test } from 'vitest';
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
      {
        name: 'Red',
        edge: 'north',
        commands: [
          { id: 'guns', name: 'Guns' },
          { id: 'flank', name: 'Flank march' },
        ],
      },
    ],
    turnLimit: 9,
    board: { columns: 8, rows: 8 },
    units: [
      unit('foot', 'line-infantry', 0, 'D8'),
      unit('levy', 'spearmen', 1, 'D1'),
      unit('chief', 'general', 1, 'E1'),
      unit('pickets', 'archers', 1, 'F1'),
      { ...unit('gun', 'howitzers', 1, 'C1'), command: 'guns' },
      { ...unit('reserve', 'cavalry', 1, 'A4'), command: 'flank', arrives: 8 },
    ],
    offBoardFire: [
      { side: 1, turn: 8, square: 'G6', dice: 6 },
      { side: 1, turn: 2, square: 'B5', dice: 6 },
    ],
    ruleset: standardRules(),
  }),
);

function take(battle: Battle, action: Action): Battle {
  return unwrap(act(battle, action));
}

function playUntil(isDone: (state: BattleState) => boolean, start: Battle): Battle {
  let battle = start;
  while (!isDone(battle.state)) {
    battle = take(battle, battle.state.owed ? { type: 'answer', choice: 1 } : { type: 'pass' });
  }
  return battle;
}

/** The whole view, and every event of the battle so far. */
function seenBy(viewer: Viewer, { state, log }: Battle) {
  const view = viewFor(viewer, state);
  return { view, events: log.flatMap(({ events }) => eventsFor(view, events)) };
}

/** Starts `AMBUSH`, after any change to it. */
type Start = (change?: (scenario: Scenario) => unknown) => Battle;

/** Two battles that differ in one secret. */
type Pair = (start: Start) => Battle[];

const later = (battle: Battle): Battle => playUntil(({ turn }) => turn === 3, battle);

function inScenario(change: (scenario: Scenario) => unknown): Pair {
  return (start) => [start(), start(change)].map(later);
}

function inReserve(changes: Partial<Placement>): Pair {
  return inScenario(({ units }) => Object.assign(units.at(-1)!, changes));
}

function byActions(...games: [Action[], Action[]]): Pair {
  return (start) => games.map((actions) => later(actions.reduce(take, start())));
}

function inState(changes: Partial<BattleState>): Pair {
  return (start) => [start(), { ...start(), state: { ...start().state, ...changes } }];
}

function inSeat(changes: Partial<Seat>): Pair {
  const seat: Seat = { player: 'veteran', temperament: 'rash', secret: true, seed: 1 };
  return (start) =>
    [seat, { ...seat, ...changes }].map((one) => {
      // A real table refuses the action, so its event is recorded directly.
      const { state, log, ...battle } = start();
      const events: BattleEvent[] = [{ type: 'seated', side: 1, seat: one }];
      return { ...battle, state: afterEvents(state, events), log: [...log, { ...log[0], events }] };
    });
}

/** Red's gun is aimed at one square or another. In phases it has then only declared that. */
const aimed: Pair = (start) => {
  const ready = playUntil(
    (state) => readyUnits(state).some((unit) => unit.id === 'gun' && !barTo(state, unit, 'plan')),
    start(),
  );
  return ['C6', 'F6'].map((square) =>
    take(ready, { type: 'order', order: { unit: 'gun', deed: { kind: 'plan', square } } }),
  );
};

const carriedOut: Pair = (start) =>
  aimed(start).map((battle) =>
    playUntil(({ sequence }) => sequence.kind !== 'phased' || !sequence.declared.length, battle),
  );

const RED: Viewer[] = [1, 'host'];

/** The deck is sized by whole armies, so under cards the number of reinforcements is no secret. */
const BUT_CARDS = SEQUENCE_KINDS.filter((kind) => kind !== 'cards');

const weaken = (sp: number): Action => ({ type: 'amend', unit: 'reserve', changes: { sp } });
const remove: Action = { type: 'removeUnit', unit: 'reserve' };
const nobodyComes = inScenario(({ units, sides }) => [units.pop(), sides[1].commands.pop()]);

const SECRETS: [secret: string, knownTo: Viewer[], Pair, under?: SequenceKind[]][] = [
  ['the dice to come', [], inState({ generator: [1, 2, 3, 4] })],
  ['the work still to do', [], inState({ agenda: [{ do: 'beginTurn' }] })],
  ['who is coming', RED, inReserve({ id: 'rifles', name: 'Rifles', type: 'riflemen' })],
  ['when and where', RED, inReserve({ arrives: 7, at: 'H4', facing: 'west' })],
  ['whether anyone comes', RED, nobodyComes, BUT_CARDS],
  ['how strong a reinforcement is made', RED, byActions([weaken(1)], [weaken(2)])],
  ['whether it is weakened or removed', RED, byActions([weaken(1)], [remove]), BUT_CARDS],
  ['that it was overruled at all', RED, byActions([], [remove]), BUT_CARDS],
  ['a command not yet seen', RED, inScenario(({ sides }) => (sides[1].commands[1].name = 'Raid'))],
  ['the army’s briefing', RED, inScenario(({ sides }) => (sides[1].briefing = 'Hold on'))],
  ['a command’s briefing', RED, inScenario(({ sides }) => (sides[1].commands[0].briefing = 'Go'))],
  ['off-board fire to come', RED, inScenario(({ offBoardFire }) => offBoardFire.shift())],
  ['the fire that a gun is ordered to plan', RED, aimed],
  ['the fire that it has planned', RED, carriedOut],
  ['a secret temperament', RED, inSeat({ temperament: 'cautious' })],
  ['the computer’s own seed', RED, inSeat({ seed: 2 })],
];

function whoCanTellApart([one, other]: Battle[]): Viewer[] {
  const viewers: Viewer[] = ['public', 0, 1, 'host'];
  return viewers.filter((viewer) => !isDeepStrictEqual(seenBy(viewer, one), seenBy(viewer, other)));
}

describe.each([
  ['on a board', startBattle],
  ['umpired', startUmpiring],
])('%s', (_, begin) => {
  test.each(SECRETS)('%s is known only to %j', (_, knownTo, pair, under = SEQUENCE_KINDS) => {
    for (const kind of under) {
      const start: Start = (change) => {
        const scenario = structuredClone(AMBUSH);
        change?.(scenario);
        return begin(withSequence(scenario, kind), 1);
      };
      expect(whoCanTellApart(pair(start)), kind).toEqual(knownTo);
    }
  });
});

test('only Red and the host can tell that off-board fire was cancelled', () => {
  const pair = byActions([], [{ type: 'cancelPlot', index: 0 }]);
  expect(whoCanTellApart(pair(() => startUmpiring(AMBUSH, 1)))).toEqual(RED);
});

test('the parts of a view that an order leaves alone stay the same objects', () => {
  const phases = playUntil(
    ({ sequence }) => sequence.waiting.length > 1,
    startBattle(withSequence(AMBUSH, 'phased'), 1),
  );
  const sides = startBattle(withSequence(AMBUSH, 'side'), 1);
  const changedBy = (battle: Battle): string[] => {
    const order = { unit: readyUnits(battle.state)[0].id };
    const [before, after] = [battle, take(battle, { type: 'order', order })].map(({ state }) =>
      viewFor('public', state),
    );
    return Object.keys(after).filter((part) => after[part] !== before[part] && part !== 'acting');
  };
  expect(changedBy(phases)).toEqual(['sequence']);
  expect(changedBy(sides)).toEqual(['units']);
});

/** The tests below count on Red’s strength and technology without its gun. */
const INFANTRY = { ...AMBUSH, units: AMBUSH.units.filter(({ id }) => id !== 'gun') };

test('everyone is told of a unit that is removed from the table', () => {
  const battle = take(startBattle(INFANTRY, 1), { type: 'removeUnit', unit: 'pickets' });
  const { view, events } = seenBy('public', battle);
  expect(narrate(view, events).at(-1)?.text).toContain('pickets');
});

test('a general has no edge from troops that are yet to come on', () => {
  const { state } = startBattle(INFANTRY, 1);
  expect(levelOf(state, unitById(state, 'chief'))).toBe(1);
});

test('an army past the break point that the room can see is not called broken', () => {
  const marginFor = (viewer: Viewer, { state }: Battle): string =>
    describeMargin(standingOf(viewFor(viewer, state), 1), 'SP');
  const lose = (battle: Battle, id: string): Battle =>
    take(battle, { type: 'amend', unit: id, changes: { sp: 0 } });
  const fresh = startBattle(INFANTRY, 1);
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
