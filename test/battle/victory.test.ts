import { act } from '#shared/battle/history/history';
import { describeWinner } from '#shared/present/narration/verdicts';
import type { Objective } from '#shared/rules/schema/scenario';
import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { Skirmish, type Layout } from '../support/skirmish';

const duel = (a: string, b: string, more?: Partial<Layout>): Skirmish =>
  new Skirmish({ ...more, blue: { a, ...more?.blue }, red: { b, ...more?.red } });

test.each([
  ['Blue', 'Blue wins'],
  ['Denizens', 'Denizens win'],
  ['Pyrrhus', 'Pyrrhus wins'],
])('the verb agrees with a winner called %s', (name, words) => {
  const view = produce(duel('spearmen D5', 'spearmen D4').state, ({ setting }) => {
    setting.sides[0].name = name;
  });
  expect(describeWinner(view, { winner: 0, reason: 'broken' })).toBe(words);
});

describe('breaking', () => {
  const after = (a: string, b: string, dice: string, more?: Partial<Layout>) =>
    duel(a, b, more).order('a', { melee: 'b' }, dice).state.verdict;

  test('an army breaks on losing half its starting SP, rounded up', () => {
    expect(after('spearmen D5', 'spearmen D4 5sp', '66 - - -')).toBeNull();
    expect(after('spearmen D5', 'spearmen D4 4sp', '66 - - -')).toEqual({
      winner: 0,
      reason: 'broken',
    });
  });

  test('the attacker’s army can break on the blow struck back', () => {
    expect(after('spearmen D5 4sp', 'spearmen D4', '- - 66 -')?.winner).toBe(1);
  });

  test('overkill does not count', () => {
    const red = { rear: 'archers H1' };
    expect(after('spearmen D5', 'general D4', '66666666 - - -', { red })).toBeNull();
  });

  test('if both break, the smaller share lost wins', () => {
    const verdict = after('archers D5 3sp', 'spearmen D4 4sp', '66 - 66 -');
    expect(verdict).toEqual({ winner: 1, reason: 'bothBroken' });
  });

  test('if both break by equal shares, it is a draw', () => {
    const verdict = after('spearmen D5 4sp', 'spearmen D4 4sp', '66 - 66 -');
    expect(verdict).toEqual({ winner: null, reason: 'bothBroken' });
  });

  test('a landing of fire can end the battle before anyone acts', () => {
    const game = duel('howitzers D8', 'howitzers D1').order('a', { plan: 'D1' });
    expect(game.nextTurn('6 6666 -').state).toMatchObject({
      turn: 2,
      acting: null,
      verdict: { winner: 0 },
    });
  });

  test('the break point is the ruleset’s', () => {
    const rules: Layout['rules'] = ({ victory }) => (victory.breakPercent = 10);
    expect(after('spearmen D5', 'spearmen D4', '66 - - -', { rules })?.winner).toBe(0);
  });

  test('nothing more is played once the battle has ended', () => {
    const game = duel('spearmen D5', 'general D4').order('a', { melee: 'b' }, '6666 - - -');
    expect(act(game.battle, { type: 'pass' }).ok).toBe(false);
  });
});

const objective = (square: string, points = 1, holder: Objective['holder'] = null): Objective => ({
  name: square,
  square,
  points,
  holder,
});

describe('objectives', () => {
  const contested = (a: string, b: string): Skirmish =>
    duel(a, b, { scenario: { objectives: [objective('D4')] } });
  const holder = (game: Skirmish) => game.state.objectives[0]?.holder;

  test('belong to the last side that ended a move on them', () => {
    const game = contested('spearmen D5', 'spearmen C3').order('a', { to: 'D4' }).nextTurn();
    expect(holder(game.order('a', { to: 'D6' }))).toBe(0);
    expect(holder(game.pass().order('b', { to: 'D4' }))).toBe(1);
  });

  test('are not taken by passing through', () => {
    expect(holder(contested('spearmen D5', 'spearmen A1').order('a', { to: 'D3' }))).toBeNull();
  });

  test('are not taken by falling back', () => {
    const game = contested('archers D7', 'spearmen D5').order('a', { shoot: 'b' }, '6 -');
    expect([game.unit('b').at, holder(game)]).toEqual(['D4', null]);
  });
});

describe('at the turn limit', () => {
  const verdict = (a: string, b: string, objectives: Objective[] = []) =>
    duel(a, b, { scenario: { turnLimit: 1, objectives } }).nextTurn().state.verdict;

  test('both sides have played the last turn', () => {
    const game = duel('spearmen D8', 'spearmen D1', { scenario: { turnLimit: 2 } }).nextTurn();
    expect(game.pass().state.verdict).toBeNull();
    expect(game.pass().state).toMatchObject({ turn: 2, verdict: { reason: 'even' } });
  });

  test('more objective points win, whatever the losses', () => {
    const held = [objective('A4', 3, 0), objective('B4', 1, 1), objective('C4', 1, 1)];
    expect(verdict('spearmen D8 5sp', 'spearmen D1', held)).toEqual({
      winner: 0,
      reason: 'objectives',
    });
  });

  test('then the smaller share of SP lost wins', () => {
    expect(verdict('archers D8 4sp', 'spearmen D1 6sp')).toEqual({ winner: 1, reason: 'losses' });
  });

  test('else it is a draw', () => {
    expect(verdict('general D8 2sp', 'knights D1 4sp')).toEqual({ winner: null, reason: 'even' });
  });
});
