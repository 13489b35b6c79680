import { expect, test } from 'vitest';
import { blank, painted } from './drafts';

test('a brush fills in the squares that a quick hand skipped', () => {
  const { terrain } = painted(blank(), 'brush', 'wood', 'A1 C1 C3').board;
  expect(Object.keys(terrain)).toEqual(['A1', 'B1', 'C1', 'C2', 'C3']);
});

test('a box is the same from any corner', () => {
  const { terrain } = painted(blank(), 'box', 'hill', 'C2 H8 B3').board;
  expect(Object.keys(terrain)).toEqual(['B2', 'C2', 'B3', 'C3']);
});

test('a fill does not leak between squares that meet at a corner', () => {
  const walled = painted(painted(blank(), 'brush', 'wood', 'A2'), 'brush', 'wood', 'B1');
  expect(painted(walled, 'fill', 'hill', 'A1').board.terrain).toEqual({
    A1: 'hill',
    A2: 'wood',
    B1: 'wood',
  });
});

test('painting open ground rubs a square out', () => {
  const wood = painted(blank(), 'line', 'wood', 'A1 B1');
  expect(painted(wood, 'brush', 'open', 'A1').board.terrain).toEqual({ B1: 'wood' });
});

test('a road and a river cross by a bridge, whichever is drawn first', () => {
  const riverFirst = painted(painted(blank(), 'line', 'river', 'A4 H4'), 'line', 'road', 'C1 C8');
  const roadFirst = painted(painted(blank(), 'line', 'road', 'C1 C8'), 'line', 'river', 'A4 H4');
  expect(riverFirst.board.terrain).toMatchObject({ B4: 'river', C4: 'bridge', C3: 'road' });
  expect(roadFirst.board.terrain).toEqual(riverFirst.board.terrain);
  expect(painted(roadFirst, 'brush', 'river', 'C4').board.terrain.C4).toBe('river');
});

test('a slanting road steps aside on the bank, and needs only one bridge', () => {
  const river = painted(blank(), 'line', 'river', 'A4 H4');
  const { terrain } = painted(river, 'line', 'road', 'C1 D8').board;
  expect(terrain).toMatchObject({ C3: 'road', D3: 'road', C4: 'river', D4: 'bridge', D5: 'road' });
});

test('a square painted into one zone leaves the other', () => {
  const blue = painted(blank(), 'line', { zone: 0 }, 'A8 C8');
  const { sides } = painted(
    painted(blue, 'brush', { zone: 1 }, 'C8'),
    'brush',
    { zone: null },
    'A8',
  );
  expect(sides.map(({ zone }) => zone)).toEqual([['B8'], ['C8']]);
});

test('a stroke that changes nothing leaves nothing to undo', () => {
  const zoned = painted(painted(blank(), 'line', { zone: 0 }, 'A8 C8'), 'brush', 'wood', 'A1');
  expect(painted(zoned, 'brush', { zone: 0 }, 'B8')).toBe(zoned);
  expect(painted(zoned, 'brush', 'wood', 'A1')).toBe(zoned);
});
