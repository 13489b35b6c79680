import { describe, expect, test } from 'vitest';
import { facingOff } from '../support/layouts';
import type { Layout } from '../support/skirmish';

const reach = (blue: string, more?: Partial<Layout>, red = 'spearmen G1'): string =>
  facingOff(blue, red, more).reach('a');

describe('moving', () => {
  test('a unit moves up to its Move in orthogonal steps', () => {
    expect(reach('spearmen D5')).toBe('B5 C4 C5 C6 D3 D4 D6 D7 E4 E5 E6 F5');
    expect(facingOff('spearmen D5', 'spearmen G1').why('a', { to: 'E3' })).toMatch(/cannot reach/);
  });

  test('it ends with any facing', () => {
    const game = facingOff('spearmen D5', 'spearmen G1').order('a', { to: 'D3', facing: 'south' });
    expect(game.look('a')).toBe('D3 south 7sp');
  });

  test('it passes only through empty squares, even a friend’s being closed', () => {
    expect(reach('spearmen A8', { blue: { friend: 'archers A7' } })).toBe('B7 B8 C8');
  });

  test('it stops on entering the square directly in front of an enemy', () => {
    const lane = { terrain: { river: 'B8 B7 B5' } };
    expect(reach('cavalry A8', lane, 'spearmen B6 west')).toBe('A6 A7');
    expect(reach('cavalry A8', lane, 'spearmen B6 north')).toBe('A5 A6 A7');
  });

  test('a friend’s front stops nobody', () => {
    const lane = { terrain: { river: 'B8 B7 B5' }, blue: { friend: 'spearmen B6 west' } };
    expect(reach('cavalry A8', lane)).toBe('A5 A6 A7');
  });

  test('a disordered unit moves one square at most, even on a road', () => {
    expect(reach('cavalry A8 disordered', { terrain: { road: 'A8 A7 A6' } })).toBe('A7 B8');
  });

  test('turning on the spot is not moving', () => {
    const game = facingOff('archers D6 east', 'spearmen D4');
    expect(game.pools('a', { facing: 'north', shoot: 'b' })).toEqual([7, 4]);
    expect(game.pools('a', { to: 'D6', facing: 'north', shoot: 'b' })).toEqual([7, 4]);
  });
});

describe('terrain', () => {
  /** How far a unit gets up a lane of one square's width, from A8. */
  const upTheLane = (type: string, terrain: Record<string, string>): string =>
    reach(`${type} A8`, { terrain: { river: 'B3 B4 B5 B6 B7 B8', ...terrain } });

  test('a move made wholly on road has one more step', () => {
    expect(upTheLane('spearmen', { road: 'A8 A7 A6 A5 A4' })).toBe('A5 A6 A7');
  });

  test.each(['A7 A6 A5', 'A8 A6 A5', 'A8 A7 A6'])('a road on only %s gives no step', (road) => {
    expect(upTheLane('spearmen', { road })).toBe('A6 A7');
  });

  test('a bridge counts as road', () => {
    expect(upTheLane('spearmen', { road: 'A8 A6 A5', bridge: 'A7' })).toBe('A5 A6 A7');
  });

  test.each(['wood', 'marsh', 'ford'])(
    'a %s stops a unit that enters, not one that leaves',
    (id) => {
      expect(upTheLane('cavalry', { [id]: 'A7' })).toBe('A7');
      expect(upTheLane('cavalry', { [id]: 'A8' })).toBe('A5 A6 A7');
    },
  );

  test.each(['village', 'hill', 'works'])('%s does not slow a unit', (id) => {
    expect(upTheLane('cavalry', { [id]: 'A7' })).toBe('A5 A6 A7');
  });

  test('a river is closed to all', () => {
    expect(upTheLane('cavalry', { river: 'A7 B8' })).toBe('');
  });

  test.each(['field-guns', 'howitzers'])('a wood is closed to %s', (type) => {
    expect(upTheLane(type, { wood: 'A7' })).toBe('');
    expect(upTheLane(type, { village: 'A7' })).toBe('A7');
  });
});

describe('stuck in', () => {
  const engaged = (more?: Partial<Layout>) =>
    facingOff('archers D5 east', 'spearmen D4', {
      red: { other: 'spearmen F5 north' },
      ...more,
    });

  test('a unit in front of an enemy may stay, turn and fight', () => {
    expect(engaged().why('a', { facing: 'north', melee: 'b' })).toBe('legal');
    expect(engaged().why('a', { shoot: 'other' })).toBe('legal');
  });

  test('or it withdraws one square, and does not attack', () => {
    expect(engaged().reach('a')).toBe('C5 D6 E5');
    expect(engaged().why('a', { to: 'E5', melee: 'other' })).toMatch(/withdraws/);
    expect(engaged().why('a', { to: 'C5', shoot: 'other' })).toMatch(/withdraws/);
  });

  test('a unit on an enemy’s flank is not stuck in', () => {
    expect(reach('spearmen D5', {}, 'spearmen D4 east')).toContain('D7');
  });

  test('switched off, it moves and attacks freely', () => {
    const game = engaged({ rules: ({ switches }) => (switches.stuckIn = false) });
    expect(game.reach('a')).toContain('D7');
    expect(game.why('a', { to: 'E5', melee: 'other' })).toBe('legal');
  });
});
