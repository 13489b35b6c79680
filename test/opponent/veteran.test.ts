import { describe, expect, test } from 'vitest';
import { viewFor } from '#shared/battle/view';
import { gridOf } from '#shared/grid/grid';
import { hint } from '#shared/opponent/players';
import type { Ruleset } from '#shared/rules/schema/ruleset';
import { allAtOnce, ready } from '../support/sequences';
import { type Layout, Skirmish } from '../support/skirmish';
import { nextOrder } from './support';

const orderIn = (layout: Layout) => nextOrder(new Skirmish(layout), 'veteran');
const prize = (square: string) => [{ name: 'The mill', square, points: 1, holder: null }];

describe('in a fight, the veteran', () => {
  test('takes the enemy that shows its rear', () => {
    const red = { facing: 'spearmen A3', turned: 'spearmen G3 north' };
    const order = orderIn({ blue: { a: 'knights D4' }, red });
    expect(order).toMatchObject({ deed: { kind: 'melee', target: 'turned' } });
  });

  test('shoots at the enemy that cannot fall back', () => {
    const red = { free: 'spearmen C3 disordered', trapped: 'spearmen E3 disordered' };
    const order = orderIn({ blue: { a: 'riflemen D6' }, red, terrain: { river: 'E2' } });
    expect(order.deed).toEqual({ kind: 'shoot', target: 'trapped' });
    expect(order.reason).toContain('nowhere to fall back');
  });

  test('shoots at the enemy in the open, not the one in cover', () => {
    const red = { covered: 'spearmen C3', open: 'spearmen E3' };
    const order = orderIn({ blue: { a: 'riflemen D6' }, red, terrain: { works: 'C3' } });
    expect(order.deed).toMatchObject({ target: 'open' });
  });

  test('declines a hopeless charge that the recruit makes', () => {
    const game = new Skirmish({ blue: { a: 'general D6' }, red: { b: 'knights D3' } });
    expect(nextOrder(game, 'recruit').deed?.kind).toBe('melee');
    expect(nextOrder(game, 'veteran').deed).toBeUndefined();
  });

  test('fires its guns before its cavalry charges', () => {
    const blue = { horse: 'cavalry E5', guns: 'field-guns D8' };
    expect(orderIn({ blue, red: { b: 'archers D3' } }).unit).toBe('guns');
  });

  test('keeps its commander beside the troops in the fighting', () => {
    const blue = { foot: 'line-infantry D4', chief: 'general F6' };
    const game = new Skirmish({ blue, red: { b: 'spearmen D3' } }).order('foot');
    expect(gridOf(game.state.board).distance(nextOrder(game, 'veteran').to ?? 'F6', 'D4')).toBe(1);
  });

  test('reads the table: it stops shooting when the rules make melee the better weapon', () => {
    const layout = { blue: { a: 'riflemen D6' }, red: { b: 'archers D3' } };
    const rules = ({ combat }: Ruleset): void => {
      Object.assign(combat, { shooting: 'melee', melee: 'ranged' });
    };
    const blunt = ({ tables }: Ruleset): void => {
      for (const table of tables) {
        if (table.id === 'ranged' && table.mechanic === 'groups') {
          table.rows = [{ target: 60, effects: [{ kind: 'retire', squares: 1 }] }];
        }
      }
    };
    expect(orderIn({ ...layout, rules }).deed?.kind).toBe('shoot');
    expect(orderIn({ ...layout, rules: blunt }).deed?.kind).toBe('melee');
  });
});

describe('the clock and the break point', () => {
  const layout = { blue: { a: 'knights D6' }, red: { b: 'archers D3 north', c: 'spearmen H1' } };

  test('it fights on the first turn, and takes the objective on the last', () => {
    const objectives = prize('A6');
    expect(orderIn({ ...layout, scenario: { objectives } }).deed?.kind).toBe('melee');
    expect(orderIn({ ...layout, scenario: { objectives, turnLimit: 1 } })).toMatchObject({
      to: 'A6',
      reason: expect.stringContaining('This takes the mill.'),
    });
  });

  test('it shuns a melee that it would otherwise take when one more loss breaks its army', () => {
    const red = { b: 'spearmen D3', c: 'spearmen H1' };
    const deedWith = (reserve: string) =>
      nextOrder(
        new Skirmish({ blue: { a: 'cavalry D6', reserve }, red }).order('reserve'),
        'veteran',
      ).deed;
    expect(deedWith('spearmen A8')?.kind).toBe('melee');
    expect(deedWith('spearmen A8 2sp')).toBeUndefined();
  });
});

describe('planned fire', () => {
  const layout = {
    blue: { gun: 'howitzers D8' },
    red: { b: 'spearmen D2' },
    terrain: { wood: 'D7' },
  };

  test('is aimed ahead of an enemy that has yet to move', () => {
    expect(orderIn(layout).deed).toEqual({
      kind: 'plan',
      square: expect.stringMatching(/^D[34]$/),
    });
  });

  test('is aimed at an enemy that has already moved', () => {
    const game = new Skirmish({ ...layout, scenario: { firstSide: 1 } }).order('b').pass();
    expect(nextOrder(game, 'veteran').deed).toEqual({ kind: 'plan', square: 'D2' });
  });

  test('has its square named in a hint, but never in a reason', () => {
    const game = new Skirmish({ ...layout, scenario: { firstSide: 1 } }).order('b').pass();
    expect(nextOrder(game, 'veteran').reason).not.toContain('D2');
    expect(hint(viewFor(0, game.state))).toMatchObject({
      reason: expect.stringContaining('Plot on D2'),
    });
  });
});

test('under phased turns it aims where a declared move will end', () => {
  const declaring = (to: string) => {
    const red = { mover: 'spearmen D3', sitter: 'spearmen F4' };
    const rules = ({ unitTypes }: Ruleset): void => {
      for (const type of unitTypes) if (type.id === 'riflemen') type.initiative = 6;
    };
    const terrain = { works: 'F4' };
    const game = allAtOnce({ blue: { a: 'riflemen D7' }, red, rules, terrain });
    while (ready(game)[0] !== 'a') {
      const [next = ''] = ready(game);
      game.order(next, next === 'mover' ? { to } : {});
    }
    return nextOrder(game, 'veteran').deed;
  };
  expect(declaring('D4')).toEqual({ kind: 'shoot', target: 'mover' });
  expect(declaring('C2')).not.toEqual({ kind: 'shoot', target: 'mover' });
});
