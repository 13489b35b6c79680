import { expect, test } from 'vitest';
import { Skirmish } from '../support/skirmish';

/** Where a reinforcement that is due at D8 stands on turn 2, with these squares held by friends. */
function entry(held: string[], river: string): string | null {
  const friends = held.map((square) => [square.toLowerCase(), `spearmen ${square}`] as const);
  const game = new Skirmish({
    blue: { late: 'spearmen H5', ...Object.fromEntries(friends) },
    red: { foe: 'spearmen A1' },
    terrain: { river },
  });
  Object.assign(game.unit('late'), { at: null, arrival: { turn: 2, square: 'D8' } });
  return game.nextTurn().unit('late').at;
}

test('a displaced reinforcement takes the nearest square on its own side of a river', () => {
  expect(entry(['C8', 'D8', 'E8'], 'A7 B7 C7 D7 E7 F7 G7 H7')).toBe('B8');
});

test('it crosses where there is a way', () => {
  expect(entry(['C8', 'D8', 'E8'], 'C7 E7')).toBe('D7');
});

test('with no square to walk to, it waits', () => {
  expect(entry(['D8'], 'C8 D7 E8')).toBeNull();
});
