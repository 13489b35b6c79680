import { gridOf } from '#shared/grid/grid';
import type { StandingOrder } from '#shared/rules/schema/standingOrder';
import { describe, expect, test } from 'vitest';
import { Skirmish, type Layout } from '../support/skirmish';
import { nextOrder } from './support';

const { distance } = gridOf({ columns: 8, rows: 8 });
const mill = (holder, square = 'D7') => [{ name: 'The mill', square, points: 1, holder }];
const orderIn = (layout: Layout) => nextOrder(new Skirmish(layout), 'veteran');
const RED = { name: 'Red', edge: 'north' };

describe('with no standing order', () => {
  const armies = { blue: { a: 'spearmen D7' }, red: { b: 'spearmen D1' } };

  test('the side that would win by waiting stays, and the other closes', () => {
    const ahead = orderIn({ ...armies, scenario: { objectives: mill(0, 'E7') } });
    expect(ahead.to).toBeUndefined();
    expect(ahead.reason).toContain('Time is on its side');
    expect(orderIn({ ...armies, scenario: { objectives: mill(1, 'E1') } }).to).toBe('D5');
  });

  test('with no turn limit, there is no winning by waiting', () => {
    const scenario = { objectives: mill(0, 'E7'), turnLimit: 999 };
    expect(orderIn({ ...armies, scenario }).to).toBe('D5');
  });

  test('a unit that holds comes to cover an objective that is far from it', () => {
    const order = orderIn({
      blue: { a: 'spearmen H8' },
      red: { b: 'spearmen A1' },
      scenario: { objectives: mill(0, 'A7') },
    });
    expect(distance(order.to, 'A7')).toBe(6);
    expect(order.reason).toContain('it covers the mill');
  });

  test('horse that is ahead of the foot waits for it, until time is short', () => {
    const gap = (turnLimit: number) => {
      const game = new Skirmish({
        blue: { horse: 'cavalry A7', a: 'spearmen H8', b: 'spearmen G8' },
        red: { x: 'field-guns A1 north' },
        terrain: { wood: 'A2 B1 B2' },
        scenario: { turnLimit },
      });
      const order = nextOrder(game, 'veteran');
      expect(order.unit).toBe('horse');
      return distance(order.to ?? 'A7', 'A1');
    };
    expect(gap(10)).toBeGreaterThanOrEqual(6);
    expect(gap(2)).toBeLessThan(6);
  });

  test('a unit moves from under a gun that may have plotted its square, but not before', () => {
    const layout = (firstSide) => ({
      blue: { a: 'spearmen D7' },
      red: { gun: 'howitzers D1' },
      terrain: { wood: 'C2 D2 E2' },
      scenario: { objectives: mill(0, 'C8'), firstSide },
    });
    expect(orderIn(layout(0)).to).toBeUndefined();
    const after = nextOrder(new Skirmish(layout(1)).order('gun', { plan: 'D8' }).pass(), 'veteran');
    expect(after.to).toBeDefined();
    expect(after.reason).toContain('may have plotted');
  });
});

describe('under a standing order', () => {
  const under = (standingOrder: StandingOrder, holder, { at = 'D7', foe = 'D1', army = {} } = {}) =>
    orderIn({
      blue: { a: `spearmen ${at}` },
      red: { b: `spearmen ${foe}` },
      scenario: {
        objectives: mill(holder, holder === 0 ? 'E7' : 'A1'),
        sides: [{ name: 'Blue', edge: 'south', standingOrder, ...army }, RED],
      },
    });

  test('to attack, it closes although it is ahead', () => {
    expect(under('attack', 0).to).toBe('D5');
  });

  test('to hold, it stays although it is behind', () => {
    expect(under('hold', 1).to).toBeUndefined();
  });

  test('to delay, it gives ground only as the enemy comes near', () => {
    expect(under('delay', 1).to).toBeUndefined();
    const order = under('delay', 1, { at: 'D5', foe: 'D3' });
    expect(distance(order.to, 'D3')).toBe(4);
  });

  test('to escape, it makes for its own edge, or leaves by its exit even for no points', () => {
    expect(under('escape', 0, { at: 'D5' }).to).toBe('D7');
    const army = { exit: { edges: ['west'], points: 0 } };
    expect(under('escape', 0, { at: 'D5', army }).to).toBe('B5');
    expect(under('escape', 0, { at: 'A5', army }).deed).toEqual({ kind: 'leave' });
  });

  test('a command’s own comes before its side’s', () => {
    const commands = [{ id: 'van', name: 'Van', standingOrder: 'attack' }];
    const spears = (id, side, at, command = null) => ({
      ...{ id, name: id, type: 'spearmen', side, at, command },
      facing: side ? 'south' : 'north',
    });
    const game = new Skirmish({
      blue: {},
      red: {},
      scenario: {
        sides: [{ name: 'Blue', edge: 'south', standingOrder: 'hold', commands }, RED],
        units: [spears('van', 0, 'D8', 'van'), spears('main', 0, 'F8'), spears('foe', 1, 'D1')],
      },
    });
    const moves = {};
    for (let count = 0; count < 2; count++) {
      const { unit, to } = nextOrder(game, 'veteran');
      moves[unit] = to;
      game.order(unit, { to });
    }
    expect(moves).toEqual({ van: 'D6', main: undefined });
  });
});
