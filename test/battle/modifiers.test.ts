import { describe, expect, test } from 'vitest';
import { facingOff } from '../support/layouts';
import type { Layout, Plan } from '../support/skirmish';

type More = Partial<Layout>;

/** Attack, defence, and the same for the blow struck back. Plain spearmen give 5, 4, 5, 4. */
const melee = (blue: string, red: string, more?: More, plan?: Plan): number[] =>
  facingOff(blue, red, more).pools('a', { melee: 'b', ...plan });

/** Attack and defence. Plain archers against spearmen give 7, 4. */
const shot = (blue: string, red: string, more?: More, plan?: Plan): number[] =>
  facingOff(blue, red, more).pools('a', { shoot: 'b', ...plan });

describe('attack dice', () => {
  test('are the unit’s Melee or Shooting value, against the target’s Morale', () => {
    expect(melee('spearmen D5', 'archers D4')).toEqual([5, 3, 3, 4]);
    expect(shot('archers D6', 'spearmen D4')).toEqual([7, 4]);
  });

  test('a charge adds one, for the unit that moved only', () => {
    expect(melee('spearmen D6', 'spearmen D4', {}, { to: 'D5' })).toEqual([6, 4, 5, 4]);
  });

  test('the flank adds one and the rear two, and the target strikes back with two fewer', () => {
    expect(melee('spearmen D5', 'spearmen D4 east')).toEqual([6, 4, 3, 4]);
    expect(melee('spearmen D5', 'spearmen D4 north')).toEqual([7, 4, 3, 4]);
  });

  test('flank and rear count for shooting too, from where the shot is taken', () => {
    expect(shot('archers D6', 'spearmen D4 east')).toEqual([8, 4]);
    expect(shot('archers D6', 'spearmen D4 north')).toEqual([9, 4]);
    expect(shot('archers E5', 'spearmen D4', {}, { to: 'F4', facing: 'west' })).toEqual([7, 4]);
  });

  test('a hill adds one in melee against lower ground, to either side', () => {
    const on = (hill: string): number[] =>
      melee('spearmen D5', 'spearmen D4', { terrain: { hill } });
    expect(on('D5')).toEqual([6, 4, 5, 4]);
    expect(on('D4')).toEqual([5, 4, 6, 4]);
    expect(on('D4 D5')).toEqual([5, 4, 5, 4]);
    expect(shot('archers D6', 'spearmen D4', { terrain: { hill: 'D6' } })).toEqual([7, 4]);
  });

  test('shooting after moving takes one away', () => {
    expect(shot('archers D7', 'spearmen D4', {}, { to: 'D6' })).toEqual([6, 4]);
  });

  test('disorder takes one from attack and one from defence', () => {
    expect(melee('spearmen D5 disordered', 'spearmen D4')).toEqual([4, 4, 5, 3]);
  });

  test('never drop below one die', () => {
    expect(melee('cavalry D5', 'field-guns D4 north disordered')[2]).toBe(1);
  });

  test('a unit with no Melee value does not strike back', () => {
    const rules: More['rules'] = ({ unitTypes }) => (unitTypes[1]!.melee = 0);
    expect(melee('spearmen D5', 'archers D4', { rules })).toEqual([5, 3]);
  });

  test('stop at the pool limit', () => {
    const rules: More['rules'] = ({ unitTypes }) => (unitTypes[1]!.shooting = 30);
    expect(shot('archers D6', 'spearmen D4 north', { rules })).toEqual([30, 4]);
  });
});

describe('defence dice', () => {
  test.each([
    ['wood', 5],
    ['village', 5],
    ['works', 6],
    ['hill', 4],
    ['marsh', 4],
  ])('Morale 4 in %s rolls %i', (id, dice) => {
    expect(shot('archers D6', 'spearmen D4', { terrain: { [id]: 'D4' } })).toEqual([7, dice]);
  });

  test('an adjacent commander adds one, and two add no more', () => {
    const led = (red: Layout['red']): number[] => shot('archers D6', 'spearmen D4', { red });
    expect(led({ one: 'general C4' })).toEqual([7, 5]);
    expect(led({ one: 'general C4', two: 'general E4' })).toEqual([7, 5]);
    expect(led({ one: 'general C3' })).toEqual([7, 4]);
  });

  test('a commander helps neither an enemy nor itself', () => {
    expect(shot('archers D6', 'spearmen D4', { blue: { one: 'general C4' } })).toEqual([7, 4]);
    expect(shot('archers D6', 'general D4')).toEqual([7, 4]);
  });

  test('never drop below none', () => {
    const rules: More['rules'] = ({ unitTypes }) => (unitTypes[0]!.morale = 0);
    expect(shot('archers D6', 'spearmen D4 disordered', { rules })).toEqual([7]);
  });
});

describe('technology', () => {
  test('each level of edge adds a die in attack and in defence', () => {
    expect(melee('knights D5', 'spearmen D4')).toEqual([9, 4, 5, 5]);
    expect(melee('spearmen D5', 'cavalry D4')).toEqual([5, 5, 9, 4]);
  });

  test('the edge is at most two dice', () => {
    expect(melee('riflemen D5', 'spearmen D4')).toEqual([7, 4, 5, 6]);
  });

  test('only the difference counts', () => {
    expect(shot('riflemen D6', 'riflemen D4')).toEqual([10, 4]);
    expect(shot('riflemen D6', 'line-infantry D4')).toEqual([11, 4]);
  });

  test('a general has the highest level in its army', () => {
    const red = { rifles: 'riflemen A1' };
    expect(shot('riflemen D6', 'general D4', { red })).toEqual([10, 4]);
    expect(shot('riflemen D6', 'general D4')).toEqual([12, 4]);
  });
});

describe('modifiers as data', () => {
  test('every pool lists the modifiers that made it', () => {
    const game = facingOff('knights D6', 'spearmen D4', { terrain: { works: 'D4' } });
    const [blow] = game.order('a', { to: 'D5', melee: 'b' }, '- - - -').events('struck');
    expect(blow?.striker.pool.modifiers).toEqual([
      { label: 'Charge', amount: 1 },
      { label: 'Technology edge', amount: 1 },
    ]);
    expect(blow?.target.pool.modifiers).toEqual([{ label: 'Cover', amount: 2 }]);
  });

  test('one judged by hand applies only to the unit that it is ticked for', () => {
    const rules: More['rules'] = ({ modifiers }) => {
      const when = [{ test: 'byHand' as const, not: false }];
      modifiers.push({ id: 'fury', label: 'Fury', pool: 'attack', amount: 3, limit: null, when });
    };
    const ticked = [{ modifier: 'fury', unit: 'b' }];
    expect(melee('spearmen D5', 'spearmen D4', { rules })).toEqual([5, 4, 5, 4]);
    expect(melee('spearmen D5', 'spearmen D4', { rules }, { ticked })).toEqual([5, 4, 8, 4]);
  });
});
