import { possibleFollowers } from '#shared/battle/engine/groups';
import { foreseeMoments } from '#shared/battle/foresight/moments';
import { describe, expect, test } from 'vitest';
import { apply, Game, moments, rolling, sureHits } from './game';

const ORDERS = { id: 'orders', name: 'Orders', of: 'side', resets: true };

function byDie(orders: object, more = {}) {
  const rules = {
    counters: [ORDERS],
    orders: { counter: 'orders', actions: ['move'], ...orders },
    ...moments(['goStart side', 'Orders', [apply('Orders +d6')]]),
  };
  const blue = {
    a: 'spearmen C7',
    b: 'spearmen D7',
    c: 'spearmen D8',
    far: 'archers H4',
    chief: 'general B8',
  };
  return new Game({ blue, red: { them: 'spearmen H2' }, rules: sureHits('1 SP', rules), ...more });
}

describe('orders as a budget', () => {
  test('each move spends one, and what is left over is lost', () => {
    const game = byDie({}).roll('1').order('a', { to: 'C6' });
    expect(game.refusal('b', { to: 'D6' })).toBe('b: No Orders left.');
    expect([game.idle('b'), game.idle('far'), game.idle('them')]).toEqual([
      'No Orders left',
      null,
      'It is Blue’s go',
    ]);
    expect(game.refusal('far', { shoot: 'them' })).toBe('legal');
    expect(game.pass().roll('6').pass().roll('2').counter('orders', 'them')).toBe(0);
  });

  test('a cost can depend on the unit', () => {
    const game = byDie({ cost: 'if(unit.commanderDistance > 4, 2, 1)' })
      .roll('2')
      .order('a', { to: 'C6' });
    expect(game.refusal('far', { to: 'H5' })).toBe('far: It needs Orders 2, with only 1 left.');
  });

  test('an umpire spends them too', () => {
    const game = byDie({}, { umpired: true }).roll('1').order('a');
    expect(game.refusal('b')).toBe('b: No Orders left.');
  });
});

describe('a group', () => {
  test('is the chain of neighbours that can make the same move, and pays once', () => {
    const game = byDie({ groups: true }).roll('1');
    const order = { unit: 'a', to: 'C6' };
    expect(possibleFollowers(game.state, order).map(({ unit, to }) => `${unit} ${to}`)).toEqual([
      'b D6',
      'c D7',
    ]);
    expect(game.refusal('a', { to: 'C6', with: ['far'] })).toMatch(/^far: A group is/);
    game.order('a', { to: 'C6', with: ['c', 'b'] });
    expect(['a', 'b', 'c'].map((id) => game.unit(id).at)).toEqual(['C6', 'D6', 'D7']);
    expect(game.reopen().counter('orders', 'a')).toBe(0);
    expect(game.story).toContain('a led b and c as one group.');
  });

  test('needs the rule', () => {
    expect(
      byDie({})
        .roll('1')
        .refusal('a', { to: 'C6', with: ['b'] }),
    ).toBe('These rules have no group moves.');
  });

  test('shares its leader’s roll', () => {
    const steps = [...rolling(), apply('Hold', 'score = 1'), apply('Extra move', 'score = 6')];
    const rules = { orders: { groups: true }, ...moments(['beforeAction', 'Order', steps]) };
    const ordered = () =>
      new Game({ blue: { a: 'spearmen C7', b: 'spearmen D7' }, rules }).order('a', {
        to: 'C6',
        with: ['b'],
      });
    const failed = ordered().roll('1');
    expect([failed.unit('b').at, failed.ready]).toEqual(['D7', '']);
    const eager = ordered()
      .reopen()
      .roll('6')
      .order('a', { to: 'C5', with: ['b'] });
    expect([eager.unit('b').at, eager.ready, eager.asked]).toEqual(['D5', '', '']);
  });
});

test('a step sets a counter to a formula, or to 0 if that is less, in play and in the odds', () => {
  const steps = [...rolling(), { do: 'set', counter: 'orders', value: 'score - 4' }];
  const rules = {
    counters: [{ ...ORDERS, start: 5 }],
    ...moments(['goStart side', 'Orders', steps]),
  };
  expect(['6', '1'].map((die) => new Game({ rules }).roll(die).counter('orders', 'us'))).toEqual([
    2, 0,
  ]);
  const [{ forecast }] = foreseeMoments(new Game({ rules }).state, 'goStart', { side: 0 });
  const chances = forecast.outcomes.map(({ target, probability }) => [
    target.directions[0].to,
    Math.round(6 * probability),
  ]);
  expect(chances.sort()).toEqual([
    [0, 4],
    [1, 1],
    [2, 1],
  ]);
});
