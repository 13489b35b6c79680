import { describe, expect, test } from 'vitest';
import { facingOff } from '../support/layouts';
import type { Layout } from '../support/skirmish';

const NO_HITS = '- - - -';

describe('shooting', () => {
  const why = (red: string, more?: Partial<Layout>): string =>
    facingOff('archers D6', red, more).why('a', { shoot: 'b' });

  test('needs a target in range, counted in orthogonal steps', () => {
    expect(why('spearmen D3')).toBe('legal');
    expect(why('spearmen E4')).toBe('legal');
    expect(why('spearmen E3')).toMatch(/range/);
  });

  test('needs a target in the front arc, which includes the diagonals', () => {
    expect(why('spearmen E5')).toBe('legal');
    expect(why('spearmen F5')).toMatch(/front arc/);
  });

  test('needs a target in sight', () => {
    expect(why('spearmen D4', { terrain: { wood: 'D5' } })).toMatch(/sight/);
  });

  test('is not allowed with an enemy directly ahead', () => {
    expect(why('spearmen D5')).toMatch(/directly ahead/);
    expect(why('spearmen E5', { red: { near: 'archers D5' } })).toMatch(/directly ahead/);
  });

  test('is never at a friend, nor by a unit without a Shooting value', () => {
    const game = facingOff('archers D6', 'spearmen H6', { blue: { friend: 'spearmen D4' } });
    expect(game.why('a', { shoot: 'friend' })).toMatch(/friend/);
    expect(game.why('reserve', { shoot: 'b' })).toMatch(/no means/);
  });

  test('a unit does not block its own shot from the square it has left', () => {
    const game = facingOff('archers D5', 'spearmen D3');
    expect(game.why('a', { to: 'D6', shoot: 'b' })).toBe('legal');
  });

  test('a type may have a lower value beyond a short range', () => {
    const pools = (red: string): number[] =>
      facingOff('archers D6', red, {
        rules: (rules) => (rules.unitTypes[1]!.longShot = { beyond: 2, shooting: 4 }),
      }).pools('a', { shoot: 'b' });
    expect(pools('spearmen D4')).toEqual([7, 4]);
    expect(pools('spearmen D3')).toEqual([4, 4]);
  });
});

describe('melee', () => {
  test('is only against the enemy directly ahead', () => {
    const game = facingOff('spearmen D5 east', 'spearmen D4');
    expect(game.why('a', { melee: 'b' })).toMatch(/not directly ahead/);
    expect(game.why('a', { facing: 'north', melee: 'b' })).toBe('legal');
  });

  test('is not on the flank if the attacker began in the target’s front arc', () => {
    const charge = { to: 'E4', facing: 'west', melee: 'b' } as const;
    expect(facingOff('spearmen E5', 'spearmen D4').pools('a', charge)).toEqual([6, 4, 5, 4]);
    expect(facingOff('spearmen F5', 'spearmen D4').pools('a', charge)).toEqual([7, 4, 3, 4]);
  });

  test('is frontal if it ends in front, wherever the attacker began', () => {
    const game = facingOff('spearmen F5', 'spearmen D4');
    expect(game.pools('a', { to: 'D5', melee: 'b' })).toEqual([6, 4, 5, 4]);
  });

  const flanked = (dice: string, more?: Partial<Layout>) =>
    facingOff('spearmen E4 west', 'spearmen D4', more).order('a', { melee: 'b' }, dice);

  test('a defender that stands turns to face its attacker', () => {
    expect(flanked(NO_HITS).look('b')).toBe('D4 east 7sp');
  });

  test('so does one that could not fall back', () => {
    const game = flanked('666 - - -', { terrain: { river: 'C4' } });
    expect(game.look('b')).toBe('D4 east 6sp disordered');
  });

  test('one that falls back does not turn', () => {
    expect(flanked('666 - - -').look('b')).toBe('C4 south 6sp');
  });

  test('nor does one with another enemy directly ahead', () => {
    expect(flanked(NO_HITS, { blue: { pin: 'spearmen D5' } }).look('b')).toBe('D4 south 7sp');
  });

  test('the attacker does not advance into a vacated square', () => {
    expect(flanked('666 - - -').look('a')).toBe('E4 west 7sp');
  });

  describe('with the advance switched on', () => {
    const rules: Layout['rules'] = ({ switches }) => (switches.advance = true);

    test('the attacker follows up, and takes any objective there', () => {
      const objectives = [{ name: 'Knoll', square: 'D4', points: 1, holder: null }];
      const game = flanked('666 - - -', { rules, scenario: { objectives } });
      expect(game.look('a')).toBe('D4 west 7sp');
      expect(game.state.objectives[0]?.holder).toBe(0);
    });

    test('not if it fell back itself, or the defender stands', () => {
      expect(flanked('666 - 666 -', { rules }).look('a')).toBe('F4 west 6sp');
      expect(flanked(NO_HITS, { rules }).look('a')).toBe('E4 west 7sp');
    });
  });
});

describe('rallying', () => {
  const shaken = (more?: Partial<Layout>, red = 'spearmen D1') =>
    facingOff('spearmen D5 disordered', red, more);

  test('any 5 or 6 removes the disorder', () => {
    expect(shaken().order('a', { rally: true }, '1115').look('a')).toBe('D5 north 7sp');
    expect(shaken().order('a', { rally: true }, '6111').look('a')).toBe('D5 north 7sp');
    expect(shaken().order('a', { rally: true }, '4444').look('a')).toMatch(/disordered/);
  });

  test('rolls plain Morale, whatever the cover or the disorder', () => {
    expect(shaken({ terrain: { works: 'D5' } }).pools('a', { rally: true })).toEqual([4]);
  });

  test('has one more die with a commander adjacent', () => {
    expect(shaken({ blue: { general: 'general D6' } }).pools('a', { rally: true })).toEqual([5]);
  });

  test('is not allowed with an enemy adjacent, though a diagonal one is no matter', () => {
    expect(shaken({}, 'spearmen E5').why('a', { rally: true })).toMatch(/enemy adjacent/);
    expect(shaken({}, 'spearmen E4').why('a', { rally: true })).toBe('legal');
  });

  test('is not allowed after moving, but is after turning', () => {
    expect(shaken().why('a', { to: 'D6', rally: true })).toMatch(/after moving/);
    expect(shaken().why('a', { facing: 'east', rally: true })).toBe('legal');
  });

  test('is only for a unit that needs it', () => {
    expect(shaken().why('reserve', { rally: true })).toMatch(/needs no rally/);
  });
});
