import { blowsOfOrder, spBalance, type AttackOrder } from '#shared/battle/foresight/bestAttack';
import { isPlaced } from '#shared/battle/movement/ground';
import { legalOrders } from '#shared/battle/orders/wholeOrders';
import { readyUnits } from '#shared/battle/sequences/sequences';
import type { Player } from '#shared/opponent/player';
import { recruit } from '#shared/opponent/recruit/recruit';
import { playBattle } from '#shared/playtest/playBattle';
import type { Order } from '#shared/rules/schema/order';
import { expect, test } from 'vitest';
import { scenarioNamed } from '../support/shipped';
import { Skirmish } from '../support/skirmish';
import { nextOrder } from './support';

const isAttack = (order: Order): order is AttackOrder => 'target' in (order.deed ?? {});

test('of every legal attack, the recruit takes the one with the best SP balance', () => {
  let attacks = 0;
  const checked: Player = (view, chance) => {
    const action = recruit(view, chance);
    const balanceOf = (order: AttackOrder): number => spBalance(view, blowsOfOrder(view, order));
    const legal = readyUnits(view)
      .filter(isPlaced)
      .flatMap((unit) => legalOrders(view, unit))
      .filter(isAttack);
    if (legal.length > 0) {
      const taken = action.type === 'order' && isAttack(action.order) && balanceOf(action.order);
      expect(taken).toBeCloseTo(Math.max(...legal.map(balanceOf)), 7);
      attacks++;
    }
    return action;
  };
  playBattle({ scenario: scenarioNamed('river-crossing'), seed: 1, players: [checked, checked] });
  expect(attacks).toBeGreaterThan(20);
});

test('with no attack, a disordered recruit rallies', () => {
  const game = new Skirmish({ blue: { a: 'spearmen A8 disordered' }, red: { b: 'spearmen H1' } });
  expect(nextOrder(game, 'recruit').deed).toEqual({ kind: 'rally' });
});

test('otherwise it closes with the nearest enemy, and faces it', () => {
  const red = { near: 'spearmen H8', far: 'spearmen B1' };
  const game = new Skirmish({ blue: { a: 'spearmen B8' }, red });
  expect(nextOrder(game, 'recruit')).toMatchObject({
    to: 'D8',
    facing: 'east',
    reason: 'a: move from B8 to D8 and face east. The nearest enemy is near.',
  });
});

test('it goes round by the bridge rather than wait on the bank', () => {
  const terrain = { river: 'A4 B4 C4 D4 E4 F4 G4', bridge: 'H4' };
  const game = new Skirmish({ blue: { a: 'spearmen B5' }, red: { b: 'spearmen B2' }, terrain });
  expect(nextOrder(game, 'recruit').to).toBe('D5');
});
