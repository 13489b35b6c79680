import { describe, expect, test } from 'vitest';
import { byId } from '#shared/util/lists';
import { everyTable, facingOff } from '../support/layouts';
import type { Layout } from '../support/skirmish';

describe('falling back', () => {
  const retire = (blue: string, red: string, more?: Partial<Layout>, dice = '6 -'): string =>
    facingOff(blue, red, more).order('a', { shoot: 'b' }, dice).look('b');

  test('goes away from the attacker along the axis on which they are further apart', () => {
    expect(retire('archers B5 east', 'spearmen D4')).toBe('E4 south 7sp');
    expect(retire('archers C6', 'spearmen D4 east')).toBe('D3 east 7sp');
  });

  test('on a tie goes along the axis that the unit faces', () => {
    expect(retire('archers C5', 'spearmen D4 south')).toBe('D3 south 7sp');
    expect(retire('archers C5', 'spearmen D4 north')).toBe('D3 north 7sp');
    expect(retire('archers C5', 'spearmen D4 west')).toBe('E4 west 7sp');
  });

  test('a retreat ends facing the way it went', () => {
    expect(retire('archers B4 east', 'spearmen D4', {}, '666 -')).toBe('E4 east 7sp');
  });

  test.each([
    ['the edge of the board', 'archers D3', 'spearmen D1', {}],
    ['a river', 'archers D6', 'spearmen D4', { terrain: { river: 'D3' } }],
    ['a friend', 'archers D6', 'spearmen D4', { red: { friend: 'archers D3' } }],
    ['an enemy', 'archers D6', 'spearmen D4', { blue: { enemy: 'archers D3' } }],
    ['a wood, for guns', 'archers D6', 'field-guns D4', { terrain: { wood: 'D3' } }],
  ])('is blocked by %s: the unit stays and is disordered', (_by, blue, red, more) => {
    expect(retire(blue, red, more)).toMatch(new RegExp(`^${red.slice(-2)} south .sp disordered$`));
  });

  test('a unit with Move 0 is blocked on open ground', () => {
    const rules: Layout['rules'] = ({ unitTypes }) => (byId(unitTypes, 'spearmen').move = 0);
    expect(retire('archers D6', 'spearmen D4', { rules })).toBe('D4 south 7sp disordered');
  });

  test('a blocked retreat does not turn the unit', () => {
    expect(retire('archers D3', 'spearmen D1', {}, '666 -')).toBe('D1 south 7sp disordered');
  });

  test('a blocked unit that was already disordered loses 1 SP', () => {
    expect(retire('archers D3', 'spearmen D1 disordered')).toBe('D1 south 6sp disordered');
  });

  test('disorder from the same roll does not cost a blocked unit the SP', () => {
    const game = facingOff('field-guns D4', 'spearmen D1').order('a', { bombard: 'b' }, '66 -');
    expect(game.look('b')).toBe('D1 south 7sp disordered');
  });

  test('being blocked can destroy a unit', () => {
    expect(retire('archers D3', 'archers D1 disordered 1sp')).toBe('gone');
  });

  test.each([
    ['loss', 'D1 south 6sp'],
    ['nothing', 'D1 south 7sp'],
  ] as const)('switched to %s, a blocked unit ends %s', (penalty, after) => {
    const rules: Layout['rules'] = ({ switches }) => (switches.blocked = { penalty });
    expect(retire('archers D3', 'spearmen D1', { rules })).toBe(after);
  });

  test('a fall-back of several squares goes as far as it can, and is then blocked', () => {
    const rules = everyTable([{ target: 6, effects: [{ kind: 'retire', squares: 3 }] }]);
    expect(retire('archers D7', 'spearmen D5', { rules })).toBe('D2 south 7sp');
    expect(retire('archers D5', 'spearmen D3', { rules })).toBe('D1 south 7sp disordered');
  });
});
