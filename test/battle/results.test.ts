import { describe, expect, test } from 'vitest';
import type { GroupsTable } from '#shared/combat/groups/table';
import { everyTable, facingOff } from '../support/layouts';
import type { Skirmish } from '../support/skirmish';

const RETIRE: GroupsTable['rows'][number] = {
  target: 6,
  effects: [{ kind: 'retire', squares: 1 }],
};
const SIXES = { 6: '6', 12: '66', 18: '666', 24: '6666' };

describe('the worked example', () => {
  const fight = (table: string): Skirmish =>
    facingOff('spearmen D6', 'archers D3', {
      blue: { general: 'general C4' },
      terrain: { wood: 'D3' },
      rules: (rules) => (rules.combat.melee = table),
    }).order('a', { to: 'D4', melee: 'b' }, '665322 6311 444 65422');

  test('on the sample table, B is disordered and A retires', () => {
    const game = fight('sample');
    expect(game.lastPools).toEqual([6, 4, 3, 5]);
    expect(game.look('b')).toBe('D3 south 5sp disordered');
    expect(game.look('a')).toBe('D5 north 7sp');
  });

  test('on the melee table, B loses 1 SP and A is disordered', () => {
    const game = fight('melee');
    expect(game.look('b')).toBe('D3 south 4sp');
    expect(game.look('a')).toBe('D4 north 7sp disordered');
  });
});

describe('the shipped tables', () => {
  test.each([
    ['sample', 6, 'D3 south 7sp'],
    ['sample', 12, 'D4 south 7sp disordered'],
    ['sample', 18, 'D4 south 6sp'],
    ['sample', 24, 'D4 south 5sp'],
    ['melee', 6, 'D4 south 7sp disordered'],
    ['melee', 12, 'D4 south 6sp'],
    ['melee', 18, 'D3 south 6sp'],
    ['melee', 24, 'D4 south 5sp'],
    ['ranged', 6, 'D3 south 7sp'],
    ['ranged', 12, 'D4 south 7sp disordered'],
    ['ranged', 18, 'D3 north 7sp'],
    ['ranged', 24, 'D4 south 6sp'],
    ['artillery', 6, 'D4 south 7sp disordered'],
    ['artillery', 12, 'D3 south 7sp disordered'],
    ['artillery', 18, 'D4 south 6sp disordered'],
    ['artillery', 24, 'D4 south 5sp disordered'],
  ] as const)('on %s, a group of %i leaves the target at %s', (table, target, after) => {
    const game = facingOff('archers D6', 'spearmen D4', {
      rules: (rules) => (rules.combat.shooting = table),
    });
    expect(game.order('a', { shoot: 'b' }, `${SIXES[target]} -`).look('b')).toBe(after);
  });
});

describe('effects', () => {
  const melee = (red: string, dice: string): Skirmish =>
    facingOff('spearmen D5', red).order('a', { melee: 'b' }, dice);
  const shot = (red: string, dice: string): string =>
    facingOff('archers D6', red).order('a', { shoot: 'b' }, dice).look('b');

  test('a defence die cancels one attack die of the same face, and no other', () => {
    expect(melee('spearmen D4', '666 654 - -').look('b')).toBe('D4 south 6sp');
  });

  test('a group one short of a target earns the row below', () => {
    expect(melee('spearmen D4', '65 - - -').look('b')).toBe('D4 south 7sp disordered');
  });

  test('losses from several groups add up', () => {
    expect(melee('spearmen D4', '666666 - - -').look('b')).toBe('D4 south 4sp');
  });

  test('a unit leaves the board at 0 SP', () => {
    const game = melee('archers D4 1sp', '6666 - - -');
    expect(game.unit('b')).toMatchObject({ at: null, sp: 0 });
  });

  test('a second disorder does nothing', () => {
    expect(shot('spearmen D4 disordered', '66 -')).toBe('D4 south 7sp disordered');
  });

  test('a retreat absorbs a retire from the same roll', () => {
    const game = facingOff('archers D6', 'spearmen D4', {
      rules: everyTable([{ target: 18, effects: [{ kind: 'retreat', squares: 1 }] }, RETIRE]),
    });
    game.order('a', { shoot: 'b' }, '6666 -');
    expect(game.events('struck')[0]?.working).toMatchObject({
      groups: [{ target: 18 }, { target: 6 }],
    });
    expect(game.look('b')).toBe('D3 north 7sp');
  });

  test('two retires from one roll move the unit one square', () => {
    const game = facingOff('archers D6', 'spearmen D4', {
      rules: everyTable([RETIRE]),
    });
    expect(game.order('a', { shoot: 'b' }, '66 -').look('b')).toBe('D3 south 7sp');
  });

  test('melee is simultaneous: a unit that dies still strikes, with its full dice', () => {
    const game = melee('archers D4 1sp', '66666 - 66 -');
    expect(game.lastPools).toEqual([5, 3, 3, 4]);
    expect([game.look('a'), game.look('b')]).toEqual(['D5 north 6sp', 'gone']);
  });

  test('both sides of a melee can fall back at once', () => {
    const game = melee('spearmen D4', '666 - 666 -');
    expect([game.look('a'), game.look('b')]).toEqual(['D6 north 6sp', 'D3 south 6sp']);
  });

  test('a unit type may fight on a table of its own', () => {
    const game = facingOff('spearmen D5', 'archers D4', {
      rules: (rules) => (rules.unitTypes[0]!.tables = { melee: 'sample' }),
    }).order('a', { melee: 'b' }, '66 - 66 -');
    expect([game.look('a'), game.look('b')]).toEqual(['D5 north 6sp', 'D4 south 5sp disordered']);
  });
});
