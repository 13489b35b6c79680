import { applyAction } from '#shared/battle/engine/apply';
import { ableUnits } from '#shared/battle/engine/idleness';
import { setUp } from '#shared/battle/engine/setUp';
import { act, redo, seek, undo } from '#shared/battle/history/history';
import { declaredOrders } from '#shared/battle/sequences/declaring';
import { readyUnits } from '#shared/battle/sequences/sequences';
import { checkState } from '#shared/files/battle/checkState';
import type { Player } from '#shared/opponent/player';
import { random } from '#shared/opponent/players';
import { playBattle, type Played } from '#shared/playtest/playBattle';
import { narrate } from '#shared/present/narration/narrate';
import { timelineOf } from '#shared/present/timeline';
import type { Scenario } from '#shared/rules/schema/scenario';
import { SEQUENCE_KINDS } from '#shared/rules/schema/sequence';
import { assertDefined, unwrap } from '#shared/util/result';
import { describe, expect, test } from 'vitest';
import { MECHANICS, pairing } from '../pinned/pairings';
import { frozenText, openBattle, saveBattle } from '../support/documents';
import { sweepSeeds } from '../support/sweep';

/** Whoever the engine is waiting for, the timeline shows as ready. */
const watched: Player = (view, chance) => {
  const units = timelineOf(view).steps.flatMap((step) => step.units);
  const shown = units.filter(({ status }) => status === 'ready').map(({ id }) => id);
  const ready = ableUnits(view).map(({ id }) => id);
  if (String(shown.sort()) !== String(ready.sort())) throw new Error(`${shown} is not ${ready}`);
  return random(view, chance);
};

function play(scenario: Scenario, seed: number, keepLog = false): Played {
  return playBattle({ scenario, seed, players: [watched, watched], keepLog });
}

describe.each(SEQUENCE_KINDS)('the sequence %s', (kind) => {
  test.each(Object.keys(MECHANICS))(
    'lets random players finish under %s, in a battle that saves',
    (mechanic) => {
      const scenario = pairing(kind, mechanic);
      const games = sweepSeeds(1).map((seed) => play(scenario, seed, seed === 1));
      expect(games.flatMap(({ state }) => [...checkState(state)])).toEqual([]);
      expect(games.some(({ combats }) => combats.melee + combats.shooting > 0)).toBe(true);
      const battle = assertDefined(games[0]?.battle, 'the log');
      expect(openBattle(saveBattle(battle)).state).toEqual(battle.state);
      const told = narrate(
        battle.state,
        battle.log.flatMap(({ events }) => events),
      );
      expect(told.filter(({ text }) => /undefined|NaN|\[object/.test(text))).toEqual([]);
    },
  );
});

test.each(Object.keys(MECHANICS))(
  'the order in which units are stored never changes a phase under %s',
  (mechanic) => {
    const scenario = pairing('phased', mechanic);
    const reversed = { ...scenario, units: scenario.units.toReversed() };
    const { log, state } = assertDefined(play(scenario, 4, true).battle, 'the log');
    let other = setUp(reversed, 4);
    for (const { action } of log) other = unwrap(applyAction(other, action)).state;
    expect(other).toEqual(state);
  },
);

describe('a version 1 battle saved in mid-phase', () => {
  const battle = openBattle(frozenText('battle-mid-phase'));

  test('opens with its declared orders, and undo takes back one declaration', () => {
    expect(battle.state).toMatchObject(JSON.parse(frozenText('battle-mid-phase')).state);
    expect(declaredOrders(battle.state).map(({ unit }) => unit)).toEqual(['cultists', 'goblins']);
    expect(readyUnits(undo(battle).state).map(({ id }) => id)).toEqual(['goblins']);
    expect(redo(undo(battle)).state).toEqual(battle.state);
    expect(seek(battle, 1).state.units.party).toMatchObject({ at: 'E8', sp: 28 });
  });

  test('can be saved again between the dice of the phase, to the same result', () => {
    const order = { unit: 'party', deed: { kind: 'melee', target: 'goblins' } } as const;
    const whole = unwrap(act(battle, { type: 'order', order }));
    let halting = unwrap(act(battle, { type: 'order', order }, { then: 'table' }));
    expect(halting.state.owed).toMatchObject({ who: 'Goblins', purpose: 'damage' });
    while (halting.state.owed) {
      halting = unwrap(
        act(openBattle(saveBattle(halting)), { type: 'roll', dice: null }, { then: 'table' }),
      );
    }
    expect(halting.state).toEqual(whole.state);
    expect(undo(halting).state).toEqual(battle.state);
  });

  test.each([
    [{ waiting: ['nobody'] }, 'There is no unit'],
    [{ waiting: [] }, 'not waiting for any unit'],
    [{ waiting: ['party', 'goblins'] }, 'declares once'],
    [{ phase: 7 }, 'ends after phase 6'],
  ])('is refused with %j in its sequence', (change, words) => {
    const state = { ...battle.state, sequence: { ...battle.state.sequence, ...change } };
    expect([...checkState(state)]).toMatchObject([{ message: expect.stringContaining(words) }]);
  });
});
