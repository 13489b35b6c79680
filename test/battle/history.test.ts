import { describe, expect, test } from 'vitest';
import {
  type Battle,
  act,
  canRedo,
  canUndo,
  redo,
  seek,
  startBattle,
  undo,
} from '#shared/battle/history/history';
import type { Action } from '#shared/battle/state/actions';
import { unwrap } from '#shared/util/result';
import { stagesOf } from '../support/battles';
import { facingOff } from '../support/layouts';
import { scenarioNamed } from '../support/shipped';
import { orderOf, rollsOf } from '../support/skirmish';
import { sweepSize } from '../support/sweep';

const CHARGE = orderOf('a', { to: 'D5', melee: 'b' });
const start = (): Battle => facingOff('spearmen D6', 'spearmen D4').battle;
const byHand = (battle: Battle, action: Action): Battle =>
  unwrap(act(battle, action, { then: 'table' }));
const typing = (battle: Battle, dice: string): Battle =>
  rollsOf(dice).reduce((so, roll) => byHand(so, { type: 'roll', dice: roll }), battle);

describe('real dice', () => {
  test('play stops with a named roll owed, and nothing else can be done', () => {
    const owing = byHand(start(), CHARGE);
    expect(owing.state.owed).toEqual({
      kind: 'dice',
      id: 'attack',
      who: 'a',
      purpose: 'attack',
      pool: true,
      count: 6,
      faces: 6,
      blow: 'melee a b 1',
      table: 'melee',
    });
    expect(act(owing, { type: 'pass' }).ok).toBe(false);
  });

  test('typed one roll at a time, they give what they would all at once', () => {
    const dice = '666522 1134 66432 1155';
    const atOnce = unwrap(act(start(), CHARGE, { given: rollsOf(dice), then: 'table' }));
    expect(typing(byHand(start(), CHARGE), dice).state).toEqual(atOnce.state);
    expect(atOnce.state.units.b?.sp).toBeLessThan(7);
  });

  test('the app can take over any one roll', () => {
    const mixed = byHand(typing(byHand(start(), CHARGE), '666522'), { type: 'roll', dice: null });
    expect(mixed.state.rolled.map(({ by }) => by)).toEqual(['table', 'app']);
    expect(mixed.state.owed).toMatchObject({ who: 'b', purpose: 'attack' });
  });

  test('a face that the die lacks is refused, but a roll of the wrong size is not', () => {
    const owing = byHand(start(), CHARGE);
    expect(act(owing, { type: 'roll', dice: [7, 1, 1, 1, 1, 1] }).ok).toBe(false);
    expect(act(owing, { type: 'roll', dice: [6, 6] }).ok).toBe(true);
  });
});

describe('undo', () => {
  test('takes back a whole action with its combat, however many rolls were typed', () => {
    const fought = typing(byHand(start(), CHARGE), '666522 1134 66432 1155');
    expect(undo(fought).state).toEqual(start().state);
    expect(redo(undo(fought))).toEqual(fought);
  });

  test('with a roll owed, takes back only the last roll typed', () => {
    const one = typing(byHand(start(), CHARGE), '666522');
    expect(undo(typing(one, '1134')).state).toEqual(one.state);
  });

  test('repeating an undone action rolls the same dice', () => {
    const first = unwrap(act(start(), CHARGE));
    expect(unwrap(act(undo(first), CHARGE))).toEqual(first);
  });

  test('a new action drops what could have been redone', () => {
    const undone = undo(unwrap(act(start(), CHARGE)));
    expect(canRedo(undone)).toBe(true);
    expect(canRedo(unwrap(act(undone, { type: 'pass' })))).toBe(false);
  });

  test('does not go back past the start', () => {
    expect(canUndo(startBattle(scenarioNamed('mirror'), 1))).toBe(false);
  });

  test('undo then redo restores every stage of a battle exactly', () => {
    const stages = stagesOf('river-crossing', 3, sweepSize(80)).slice(1);
    expect(stages.filter(({ state }) => state.owed).length).toBeGreaterThan(20);
    for (const battle of stages) {
      const back = redo(undo(battle));
      expect(back.cursor).toBe(battle.cursor);
      expect(JSON.stringify(back.state)).toBe(JSON.stringify(battle.state));
    }
  });

  test('the log leads back to every earlier state, none of which play has disturbed', () => {
    const stages = stagesOf('river-crossing', 4, 150);
    const last = stages.at(-1)!;
    for (const { cursor, state } of stages) expect(seek(last, cursor).state).toEqual(state);
  });
});

test('a result can still be picked once the attack dice are in', () => {
  const { battle } = facingOff('archers D6', 'spearmen D4');
  const steps: Action[] = [
    orderOf('a', { shoot: 'b' }),
    { type: 'roll', dice: [6, 6] },
    { type: 'pick', picks: [1] },
  ];
  const { state, log } = steps.reduce((at, one) => unwrap(act(at, one, { then: 'table' })), battle);
  expect(state.owed).toBeNull();
  expect(log.at(-1)?.events).toContainEqual(expect.objectContaining({ picked: true }));
});
