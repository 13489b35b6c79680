import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { placedUnit, sightBlockers } from '#shared/battle/movement/ground';
import { gridOf } from '#shared/grid/grid';
import { addressOf } from '#shared/grid/square';
import { type Layout, Skirmish } from '../support/skirmish';
import { sweepSize } from '../support/sweep';

const GRID = gridOf({ columns: 8, rows: 8 });

function between(
  from: string,
  to: string,
  terrain: Layout['terrain'] = {},
  units: string[] = [],
): boolean[] {
  const others = Object.fromEntries(units.map((at) => [`on${at}`, `archers ${at}`]));
  const { state } = new Skirmish({
    blue: { a: `archers ${from}`, ...others },
    red: { b: `archers ${to}` },
    terrain,
  });
  const sees = (id: string, square: string): boolean =>
    sightBlockers(state, placedUnit(state, id), square).length === 0;
  return [sees('a', to), sees('b', from)];
}

const sees = (...layout: Parameters<typeof between>): boolean => between(...layout).every(Boolean);

describe('the grid', () => {
  test('A1 is the top left, and distance is in orthogonal steps', () => {
    expect([GRID.centreOf('A1'), GRID.centreOf('C2')]).toEqual([
      { x: 50, y: 50 },
      { x: 250, y: 150 },
    ]);
    expect(GRID.distance('B2', 'D5')).toBe(5);
  });

  test('the forward diagonals are front, and the backward diagonals flank', () => {
    const arcs = (facing: 'north' | 'east'): string[] =>
      [1, 2, 3, 4, 5].map((row) =>
        [...'ABCDE']
          .map((column) => column + row)
          .map((at) =>
            at === 'C3' ? ' ' : { front: 'F', flank: '-', rear: 'R' }[GRID.arcOf('C3', facing, at)],
          )
          .join(''),
      );
    expect(arcs('north')).toEqual(['FFFFF', '-FFF-', '-- --', '--R--', '-RRR-']);
    expect(arcs('east')).toEqual(['----F', 'R--FF', 'RR FF', 'R--FF', '----F']);
  });
});

describe('sight', () => {
  test('woods, villages and hills block it, and no other terrain does', () => {
    const all = ['road', 'wood', 'village', 'hill', 'marsh', 'ford', 'river', 'bridge', 'works'];
    expect(all.filter((id) => !sees('D6', 'D3', { [id]: 'D5' }))).toEqual([
      'wood',
      'village',
      'hill',
    ]);
  });

  test('a unit blocks it', () => {
    expect(sees('D6', 'D3', {}, ['D4'])).toBe(false);
  });

  test('the two end squares never do', () => {
    expect(sees('D6', 'D3', { wood: 'D6 D3' })).toBe(true);
  });

  test('through a corner it is blocked only if both squares beside the corner block', () => {
    expect(sees('C5', 'D4', { wood: 'C4' })).toBe(true);
    expect(sees('C5', 'D4', { wood: 'C4 D5' })).toBe(false);
    expect(sees('C5', 'D4', { wood: 'C4' }, ['D5'])).toBe(false);
  });

  test('if either end is on a hill, units do not block, but terrain still does', () => {
    expect(sees('D6', 'D3', { hill: 'D6' }, ['D4'])).toBe(true);
    expect(sees('D6', 'D3', { hill: 'D6', wood: 'D4' })).toBe(false);
  });

  /** Samples the line finely. On this board it meets an edge only at a multiple of 1/840 of its length. */
  function isClearBySampling(from: string, to: string, blocking: string[]): boolean {
    const placeOf = (square: string) => ({ x: addressOf(square).column, y: addressOf(square).row });
    const [a, b] = [placeOf(from), placeOf(to)];
    const points = blocking.map(placeOf);
    const blocks = (x: number, y: number): boolean => points.some((p) => p.x === x && p.y === y);
    const N = 1680;
    for (let t = 0; t <= N; t++) {
      const x = ((a.x + 0.5) * N + (b.x - a.x) * t) / N;
      const y = ((a.y + 0.5) * N + (b.y - a.y) * t) / N;
      const edges = [x, y].filter(Number.isInteger).length;
      if (edges === 0 && blocks(Math.floor(x), Math.floor(y))) return false;
      const falling = (b.x - a.x) * (b.y - a.y) > 0;
      if (edges === 2 && blocks(x, y - Number(falling)) && blocks(x - 1, y - Number(!falling))) {
        return false;
      }
    }
    return true;
  }

  test('is symmetric, and agrees with a line sampled point by point', () => {
    const layouts = fc.shuffledSubarray([...GRID.all], { minLength: 18, maxLength: 18 });
    const property = fc.property(layouts, fc.boolean(), ([from = '', to = '', ...rest], onHill) => {
      const [woods, units] = [rest.slice(0, 10), rest.slice(10)];
      const terrain = { wood: woods.join(' '), ...(onHill && { hill: from }) };
      const clear = isClearBySampling(from, to, onHill ? woods : rest);
      expect(between(from, to, terrain, units)).toEqual([clear, clear]);
    });
    fc.assert(property, { seed: 1, numRuns: sweepSize(100) });
  });
});
