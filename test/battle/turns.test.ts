import { describe, expect, test } from 'vitest';
import { act } from '#shared/battle/history/history';
import type { Marker } from '#shared/rules/schema/ruleset';
import { everyTable, facingOff } from '../support/layouts';
import { standardRules } from '../support/shipped';
import type { Layout, Skirmish } from '../support/skirmish';

const apart = (more?: Partial<Layout>): Skirmish => facingOff('archers D6', 'spearmen D3', more);

describe('taking turns by side', () => {
  const rolled = (dice: string, rollEveryTurn = false): Skirmish =>
    apart({
      dice,
      scenario: { firstSide: null },
      rules: ({ sequence }) => (sequence.rollEveryTurn = rollEveryTurn),
    });

  test('the side with the higher die goes first, and ties are rolled again', () => {
    expect(rolled('5 2').state.acting).toBe(0);
    expect(rolled('3 3 4 4 1 6').state.acting).toBe(1);
  });

  test('the winner goes first every turn, with no more rolls', () => {
    const game = rolled('1 6');
    expect(game.pass().state).toMatchObject({ turn: 1, acting: 0 });
    expect(game.pass().state).toMatchObject({ turn: 2, acting: 1 });
  });

  test('switched, the sides roll every turn', () => {
    const game = rolled('1 6', true).nextTurn('6 1');
    expect(game.state).toMatchObject({ turn: 2, acting: 0 });
    expect(game.pass().state).toMatchObject({ turn: 2, acting: 1 });
  });

  test('each unit acts once a turn, in any order', () => {
    const game = apart().order('reserve').order('a', { to: 'D7' });
    expect(game.why('a', { shoot: 'b' })).toMatch(/cannot act/);
    expect(game.nextTurn().why('a', { to: 'D6' })).toBe('legal');
  });

  test('only the acting side’s units act', () => {
    expect(apart().why('b', {})).toMatch(/cannot act/);
    expect(apart().pass().why('a', {})).toMatch(/cannot act/);
  });

  test('striking back does not use up the defender’s activation', () => {
    const game = facingOff('spearmen D5', 'spearmen D4').order('a', { melee: 'b' }, '- - - -');
    expect(game.pass().why('b', { melee: 'a' })).toBe('legal');
  });
});

describe('an author’s own marker', () => {
  const pinned = (clears: Marker['clears']): Skirmish =>
    facingOff('archers D6', 'archers D3', {
      rules: (rules) => {
        const limits = { moveLimit: 0, forbids: ['shoot' as const] };
        rules.markers.push({
          id: 'pinned',
          name: 'Pinned',
          symbol: 'P',
          notes: '',
          clears,
          ...limits,
        });
        everyTable([{ target: 6, effects: [{ kind: 'marker', marker: 'pinned' }] }])(rules);
      },
    })
      .order('a', { shoot: 'b' }, '6 -')
      .pass();

  test('forbids what it says', () => {
    expect(pinned('never').why('b', { shoot: 'a' })).toMatch(/while Pinned/);
    expect(pinned('never').reach('b')).toBe('');
  });

  test('clears after an activation, taken or passed up', () => {
    expect(pinned('activation').order('b').unit('b').markers).toEqual([]);
    expect(pinned('activation').pass().unit('b').markers).toEqual([]);
  });

  test('clears at the end of the turn, or never', () => {
    expect(pinned('turn').order('b').unit('b').markers).toEqual(['pinned']);
    expect(pinned('turn').pass().unit('b').markers).toEqual([]);
    expect(pinned('never').pass().unit('b').markers).toEqual(['pinned']);
  });
});

describe('changing the rules in mid-battle', () => {
  test('the next fight uses the new rules', () => {
    const ruleset = standardRules();
    ruleset.combat.shooting = 'melee';
    const game = apart().take({ type: 'changeRules', ruleset }).order('a', { shoot: 'b' }, '66 -');
    expect(game.look('b')).toBe('D3 south 6sp');
  });

  test('is refused if they lack something that is on the table', () => {
    const ruleset = standardRules();
    ruleset.unitTypes = ruleset.unitTypes.filter(({ id }) => id !== 'archers');
    expect(act(apart().battle, { type: 'changeRules', ruleset })).toMatchObject({
      problems: [{ code: 'missing-rule' }],
    });
  });
});
