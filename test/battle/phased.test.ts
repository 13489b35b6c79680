import { settleClashes } from '#shared/battle/movement/routes';
import { eventsFor } from '#shared/battle/news';
import { declaredOrders } from '#shared/battle/sequences/declaring';
import { viewFor } from '#shared/battle/view';
import { narrate } from '#shared/present/narration/narrate';
import { declaredArrows } from '#shared/present/scene';
import { timelineOf } from '#shared/present/timeline';
import type { Ruleset } from '#shared/rules/schema/ruleset';
import { byId } from '#shared/util/lists';
import { describe, expect, test } from 'vitest';
import { allAtOnce, passTurn, playPhase, ready, surprising, under } from '../support/sequences';
import type { Layout } from '../support/skirmish';
import { Skirmish } from '../support/skirmish';

const SIX = { kind: 'phased', chart: 'six' };
const APART: Layout = {
  blue: { horse: 'cavalry A8', guns: 'field-guns C8' },
  red: { foot: 'spearmen A1' },
};
const RESERVES = { blue: { x: 'spearmen H8' }, red: { y: 'spearmen H1' } };

describe('declaring', () => {
  test('each unit acts in its row’s phases, the lowest Initiative declaring first', () => {
    expect(passTurn(under(SIX, APART))).toEqual([
      'horse',
      'foot',
      'guns',
      'horse',
      'foot',
      'horse',
    ]);
  });

  test('units of equal Initiative declare in an order drawn by lot', () => {
    const game = allAtOnce({ blue: { a: 'spearmen A8' }, red: { b: 'spearmen A1' } });
    const firsts = Array.from({ length: 9 }, () => passTurn(game)[0]);
    expect(new Set(firsts)).toEqual(new Set(['a', 'b']));
  });

  test('nothing happens until the last unit has declared, and it sees the earlier orders', () => {
    const game = allAtOnce(APART).order('guns').order('foot', { to: 'A3' });
    expect(game.look('foot')).toBe('A1 south 7sp');
    const view = viewFor(0, game.state);
    expect(declaredOrders(view)).toEqual([{ unit: 'guns' }, { unit: 'foot', to: 'A3' }]);
    expect(declaredArrows(view)[1]).toMatchObject({ from: 'A1', path: ['A2', 'A3'], side: 1 });
    expect(game.why('guns', {})).toBe('guns: It cannot act now.');
    expect(game.order('horse').look('foot')).toBe('A3 south 7sp');
  });

  test('a declared plot’s square is known only to its side and the host', () => {
    const game = allAtOnce({ blue: { gun: 'howitzers D8' }, red: { b: 'spearmen A1' } });
    const events = game.order('gun', { plan: 'E3' }).battle.log.at(-1)?.events;
    const shown = ([0, 'host', 1, 'public'] as const).map((viewer) => {
      const view = viewFor(viewer, game.state);
      const seen = eventsFor(view, events);
      const all = [view, seen, declaredArrows(view), narrate(view, seen)];
      return JSON.stringify(all).includes('E3');
    });
    expect(shown).toEqual([true, true, false, false]);
    expect(declaredOrders(viewFor(1, game.state))).toEqual([{ unit: 'gun', secret: true }]);
  });

  test('the timeline lists every phase, and who has declared in this one', () => {
    const { title, steps } = timelineOf(under(SIX, APART).pass().pass().order('guns').state);
    expect(title).toBe('Phase 3 of 6');
    expect(steps.map(({ units }) => units.map(({ id, status }) => `${id} ${status}`))).toEqual([
      ...[['horse done'], ['foot done'], ['guns declared', 'horse ready']],
      ...[['foot waiting'], ['horse waiting'], []],
    ]);
  });
});

describe('shifts', () => {
  const withTraits =
    (...traits: string[]) =>
    ({ unitTypes }: Ruleset): void =>
      void byId(unitTypes, 'spearmen').traits.push(...traits);

  test.each([
    [['heavy-armour'], [], [3, 5]],
    [['quick'], [], [1, 3]],
    [['quick', 'heavy-armour'], [], [2, 4]],
    [[], [1], [4, 6]],
    [['heavy-armour'], [1], [5]],
  ])('traits %j and surprised sides %j put phases 2 and 4 at %j', (traits, sides, foot) => {
    const layout = { ...APART, rules: withTraits(...traits), scenario: surprising(...sides) };
    expect(under(SIX, layout).state.sequence).toMatchObject({ schedule: { foot } });
  });

  test('surprise lasts for the first turn only', () => {
    const game = under(SIX, { ...APART, scenario: surprising(1) });
    passTurn(game);
    expect(game.state.sequence).toMatchObject({ schedule: { foot: [2, 4] } });
  });

  test('a turn in which every action is pushed off the chart passes by itself', () => {
    const rules = (ruleset: Ruleset): void => void (ruleset.surprise.shift = 6);
    const game = under(SIX, { ...APART, rules, scenario: surprising(0, 1) });
    expect([game.state.turn, ready(game)]).toEqual([2, ['horse']]);
  });

  test('a battle in which nobody can ever act runs out of turns', () => {
    const rules = ({ charts }: Ruleset): void =>
      void (byId(charts, 'six').rows = [[], [], [], [1]]);
    expect(under(SIX, { ...APART, rules }).state.verdict).toEqual({ winner: null, reason: 'even' });
  });
});

describe('moving at once', () => {
  test('the higher Initiative takes a square, and the other stops short', () => {
    const game = allAtOnce({ blue: { a: 'cavalry D6' }, red: { b: 'spearmen D2' } });
    playPhase(game, { a: { to: 'D4' }, b: { to: 'D4' } });
    expect([game.look('a'), game.look('b')]).toEqual(['D4 north 5sp', 'D3 south 7sp']);
    expect(game.events('haltedShort')).toMatchObject([{ unit: 'b', square: 'D4' }]);
  });

  test.each([
    ['on a tie neither takes the square', ['2 A B', '2 C B'], ['A', 'C']],
    ['paths may cross', ['1 A B', '2 B A'], ['B', 'A']],
    ['a unit that stops short takes nobody’s square', ['3 X', '2 A B X', '1 B'], ['X', 'A', 'B']],
    ['two that stop on one square contest it in turn', ['3 X', '2 A X', '1 A X'], ['X', 'A', '']],
  ])('%s', (_rule, movers, ends) => {
    const { state } = new Skirmish({ blue: { us: 'spearmen H8' }, red: { them: 'spearmen H1' } });
    const moves = movers.map((one, at) => ({
      unit: { ...state.units.us, id: `mover-${at}`, initiative: parseInt(one) },
      path: one.split(' ').slice(1),
    }));
    expect(settleClashes(state, moves).map((path) => path.at(-1) ?? '')).toEqual(ends);
  });
});

describe('fighting at once', () => {
  const between = (blue: Layout['blue'], red: Layout['red']) =>
    allAtOnce({ blue: { ...blue, ...RESERVES.blue }, red: { ...red, ...RESERVES.red } });

  test('two units that kill each other in one phase both die', () => {
    const game = between({ a: 'archers D6 1sp' }, { b: 'archers D4 1sp' });
    playPhase(game, { a: { shoot: 'b' }, b: { shoot: 'a' } }, '6666 - 6666 -');
    expect([game.look('a'), game.look('b')]).toEqual(['gone', 'gone']);
  });

  test('two units that declared melee on each other fight once', () => {
    const game = between({ a: 'spearmen D5' }, { b: 'knights D4' });
    playPhase(game, { a: { melee: 'b' }, b: { melee: 'a' } }, '66 - 66 -');
    expect([game.look('a'), game.look('b')]).toEqual(['D5 north 6sp', 'D4 south 5sp']);
  });

  test('an attack on a unit that has moved out of reach lapses', () => {
    const game = between({ a: 'archers D6' }, { b: 'cavalry D3' });
    playPhase(game, { a: { shoot: 'b' }, b: { to: 'D1' } });
    const told = narrate(game.state, game.events('lapsed'));
    expect(told).toMatchObject([{ subject: 'a', text: expect.stringContaining('out of range') }]);
  });

  test('a shot follows a target that has moved but is still in the arc', () => {
    const game = between({ a: 'archers D6' }, { b: 'cavalry D3' });
    playPhase(game, { a: { shoot: 'b' }, b: { to: 'D4' } }, '66 -');
    expect(game.look('b')).toBe('D4 south 5sp disordered');
  });

  test('a unit falls back once, from the attacker that scored the highest target', () => {
    const game = between({ a: 'archers D6', c: 'archers B4 east' }, { b: 'spearmen D4' });
    playPhase(game, { a: { shoot: 'b' }, c: { shoot: 'b' } }, '6 - 666 -');
    expect(game.look('b')).toBe('E4 east 7sp');
  });

  test('a square that two units fall back to is blocked for both', () => {
    const game = between(
      { a: 'archers D6', c: 'archers A3 east' },
      { b: 'spearmen D4', d: 'spearmen C3' },
    );
    playPhase(game, { a: { shoot: 'b' }, c: { shoot: 'd' } }, '6 - 6 -');
    expect(game.events('blocked').map(({ unit }) => unit)).toEqual(['b', 'd']);
  });

  test('a unit that falls does not declare in a later phase', () => {
    const game = between({ a: 'archers D6' }, { b: 'general D4 1sp' });
    playPhase(game, { a: { shoot: 'b' } }, '6666 -');
    expect(passTurn(game).toSorted()).toEqual(['a', 'x', 'y']);
  });
});
