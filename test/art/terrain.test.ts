import { groundDrawing } from '#shared/art/table';
import { crossingEnds, riverLinks, roadLinks } from '#shared/art/terrain/links';
import { patchEdges } from '#shared/art/terrain/patches';
import { tilingOf } from '#shared/art/tilings/tilings';
import { gridOf } from '#shared/grid/grid';
import { SQUARE } from '#shared/grid/square';
import { TERRAIN_LOOKS } from '#shared/rules/schema/looks';
import { describe, expect, test } from 'vitest';
import { sketch } from './tables';

describe('roads and rivers', () => {
  const valley = sketch('.r..', '.rv.', '~b~~', '.r..');

  test('a road joins roads, villages and bridges', () => {
    expect(roadLinks(valley, 'B2')).toEqual(['north', 'east', 'south']);
    expect(roadLinks(valley, 'C2')).toEqual(['west']);
  });

  test('a road runs on through ruins and domes', () => {
    expect(roadLinks(sketch('...', 'urd', '...'), 'B2')).toEqual(['east', 'west']);
  });

  test('a road or river that ends at the edge runs off the board', () => {
    expect(roadLinks(valley, 'B1')).toEqual(['south', 'north']);
    expect(riverLinks(valley, 'A3')).toEqual(['east', 'west']);
  });

  test('a river along the edge leaves only at its ends, straight on', () => {
    const coast = sketch('~~~~', '....');
    expect(riverLinks(coast, 'B1')).toEqual(['east', 'west']);
    expect(riverLinks(coast, 'A1')).toEqual(['east', 'west']);
  });

  test('a bridge or ford lies across its river, with or without a road', () => {
    expect(crossingEnds(valley, 'B3')).toEqual(['north', 'south']);
    expect(crossingEnds(sketch('.~.', '.f.', '.~.'), 'B2')).toEqual(['east', 'west']);
  });

  test('two bridges over a wide river make one road', () => {
    const wide = sketch('.~~.', 'rbbr', '.~~.');
    expect(roadLinks(wide, 'B2')).toEqual(['east', 'west']);
    expect(roadLinks(wide, 'C2')).toEqual(['east', 'west']);
  });

  test.each([
    ['east', 'D3', 'west'],
    ['south', 'C4', 'north'],
  ] as const)('a way leaving %s meets the next square without a gap or kink', (out, next, back) => {
    const [{ gateOf }, { centreOf }] = [tilingOf(valley), gridOf(valley)];
    const [here, there] = [gateOf(centreOf('C3'), out, 10), gateOf(centreOf(next), back, 10)];
    for (const axis of ['x', 'y'] as const) {
      expect(there[axis]).toBeCloseTo(here[axis]);
      expect((here.handle[axis] + there.handle[axis]) / 2).toBeCloseTo(here[axis]);
    }
  });
});

describe('patches', () => {
  test('hills side by side share one outline, and hills corner to corner do not', () => {
    expect(patchEdges(sketch('....', '.hh.', '.h..', '....'), 'hill')).toHaveLength(1);
    expect(patchEdges(sketch('....', '.h..', '..h.', '....'), 'hill')).toHaveLength(2);
  });

  test('a ring of hills keeps its hollow', () => {
    expect(patchEdges(sketch('hhh', 'h.h', 'hhh'), 'hill')).toHaveLength(2);
  });

  test('a hill at the edge carries on beyond it', () => {
    const corners = patchEdges(sketch('...', 'h..', '...'), 'hill').flat();
    expect(Math.min(...corners.map(({ x }) => x))).toBe(-SQUARE);
  });
});

test('every look has a drawing of its own, which is the same each time', () => {
  const drawAll = (): string[] =>
    TERRAIN_LOOKS.map((look) =>
      JSON.stringify(groundDrawing({ columns: 4, rows: 4, looks: { B2: look } })),
    );
  expect(new Set(drawAll()).size).toBe(TERRAIN_LOOKS.length);
  expect(drawAll()).toEqual(drawAll());
});
