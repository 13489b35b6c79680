import type { Ground } from '#shared/art/scene';
import { groundDrawing, rimOf } from '#shared/art/table';
import { crossingEnds, isHexLake, riverLinks, roadLinks } from '#shared/art/terrain/links';
import { patchEdges } from '#shared/art/terrain/patches';
import { tilingOf } from '#shared/art/tilings/tilings';
import { seededChance } from '#shared/dice/generator';
import { gridOf } from '#shared/grid/grid';
import { regionOf } from '#shared/grid/layout';
import { TERRAIN_LOOKS, type TerrainLook } from '#shared/rules/schema/looks';
import { describe, expect, test } from 'vitest';
import { sketch } from './tables';

describe.each(['hexColumns', 'hexRows'] as const)('on %s', (name) => {
  const size = { columns: 7, rows: 7, grid: name };
  const grid = gridOf(size);
  const covered = (squares: readonly string[], look: TerrainLook): Ground => ({
    ...size,
    looks: Object.fromEntries(squares.map((square) => [square, look])),
  });
  const scattered = (seed: number, looks: readonly TerrainLook[]): Ground => {
    const { pick } = seededChance(seed);
    return { ...size, looks: Object.fromEntries(grid.all.map((square) => [square, pick(looks)])) };
  };

  test('a way meets the next hex without a gap or kink, through every side', () => {
    const { gateOf } = tilingOf(size);
    for (const side of grid.sides) {
      const here = gateOf(grid.centreOf('D4'), side, 10);
      const there = gateOf(grid.centreOf(grid.step('D4', side)!), grid.opposite(side), 10);
      for (const axis of ['x', 'y'] as const) {
        expect(there[axis]).toBeCloseTo(here[axis]);
        expect((here.handle[axis] + there.handle[axis]) / 2).toBeCloseTo(here[axis]);
      }
    }
  });

  test.each([
    ['road', roadLinks],
    ['river', riverLinks],
  ] as const)(
    'hexes of %s that touch are all joined, by links that both ends draw',
    (look, linksOf) => {
      for (let seed = 1; seed <= 12; seed++) {
        const ground = scattered(seed, [look, 'open']);
        for (const start of grid.all.filter((square) => ground.looks[square] === look)) {
          const reached = new Set([start]);
          for (const square of reached) {
            for (const side of linksOf(ground, square)) {
              const next = grid.step(square, side);
              if (next && square === start)
                expect(linksOf(ground, next)).toContain(grid.opposite(side));
              if (next) reached.add(next);
            }
          }
          expect(reached.size).toBe(regionOf(size, start, (square) => ground.looks[square]).length);
        }
      }
    },
  );

  test('three hexes that touch make a fork, and it takes four to make a lake', () => {
    const block = ['D4', ...grid.neighbours('D4').slice(0, 3)];
    const three = block.slice(0, 3);
    expect(three.flatMap((hex) => roadLinks(covered(three, 'road'), hex))).toHaveLength(4);
    expect(three.filter((hex) => isHexLake(covered(three, 'river'), hex))).toEqual([]);
    expect(block.filter((hex) => isHexLake(covered(block, 'river'), hex))).toEqual(block);
  });

  test('a patch has one outline, and a ring keeps its hollow', () => {
    const ring = grid.neighbours('D4');
    const corners = (squares: readonly string[]) =>
      patchEdges(covered(squares, 'hill'), 'hill').map(({ length }) => length);
    expect(corners(['D4', ...ring])).toEqual([18]);
    expect(corners(ring).sort((a, b) => a - b)).toEqual([6, 18]);
  });

  test('every look has a drawing of its own, and any mixture of them can be drawn', () => {
    const drawings = TERRAIN_LOOKS.map((look) =>
      JSON.stringify(groundDrawing(covered(['D4'], look))),
    );
    expect(new Set(drawings).size).toBe(TERRAIN_LOOKS.length);
    for (const seed of [1, 2, 3]) {
      expect(JSON.stringify(groundDrawing(scattered(seed, TERRAIN_LOOKS)))).not.toMatch(/NaN|null/);
    }
  });

  test('the board has a rim, which squares do not need', () => {
    expect(rimOf(size)?.edge.match(/[MLhv]/g)).toHaveLength(4 * 7 + 4 * 7 - 2);
    expect(rimOf({ columns: 7, rows: 7 })).toBeNull();
  });
});

test('a bridge follows a road that bends in its hex, from one bank to the other', () => {
  const valley: Ground = { ...sketch('..~..', 'rrbrr', '..~..'), grid: 'hexColumns' };
  expect(crossingEnds(valley, 'C2')).toEqual(['southEast', 'southWest']);
  expect(roadLinks(valley, 'B2')).toContain('northEast');
  expect(riverLinks(valley, 'C2')).toEqual(['north', 'south']);
});
