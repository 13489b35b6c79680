import { describe, expect, test } from 'vitest';
import { gridOf } from '#shared/grid/grid';
import { settle, showing, toScreen, toTable, zoomed } from '../../src-renderer/board/camera';
import { momentOf } from '../../src-renderer/board/cues';
import type { Cue } from '../../src-renderer/board/types';

const size = { columns: 24, rows: 24 };
const grid = gridOf(size);

describe('the camera', () => {
  const view = { width: 801, height: 603, ratio: 1.25 };
  const fitted = settle(null, size, view);

  test('a fitted board is wholly in view, on whole device pixels', () => {
    expect(fitted.y).toBeGreaterThan(0);
    expect(fitted.y + 24 * fitted.side).toBeLessThan(view.height);
    for (const length of [fitted.x, fitted.y, fitted.side]) {
      expect(length * view.ratio).toBeCloseTo(Math.round(length * view.ratio));
    }
  });

  test('zooming keeps the square under the pointer', () => {
    const pointer = toScreen(fitted, grid.centreOf('H9'));
    const close = settle(zoomed(fitted, 4, pointer, size, view), size, view);
    expect(close.side).toBeCloseTo(fitted.side * 4);
    expect(grid.squareUnder(toTable(close, pointer))).toBe('H9');
  });

  test('the board cannot be dragged out of view', () => {
    const flung = settle({ x: -99999, y: -99999, side: 100 }, size, view);
    expect(grid.squareUnder(toTable(flung, { x: 700, y: 500 }))).toBe('X24');
  });

  test('the camera moves only for a square that is near the edge or beyond it', () => {
    const camera = { x: 0, y: 0, side: 100 };
    expect(showing(camera, grid.centreOf('D3'), view)).toEqual(camera);
    expect(toScreen(showing(camera, grid.centreOf('T3'), view), grid.centreOf('T3')).x).toBe(
      view.width - 150,
    );
  });
});

describe('cues', () => {
  const burst: Cue = { type: 'burst', square: 'A1' };

  test('a base waits at the start of its march until earlier cues are over', () => {
    const cues: Cue[] = [burst, { type: 'march', base: 'guns', path: ['A1', 'A2'] }];
    expect(momentOf(cues, 100, grid)?.marching.get('guns')).toEqual(grid.centreOf('A1'));
  });

  test('a caption beside the edge shifts onto the board', () => {
    const cues: Cue[] = [{ type: 'caption', square: 'A1', text: '1 SP and retreats' }];
    expect(momentOf(cues, 0, grid)?.effects[0]?.at.x).toBeGreaterThan(grid.centreOf('B1').x / 2);
  });

  test('any number of cues is over in three seconds', () => {
    const barrage = Array.from({ length: 100 }, () => burst);
    expect(momentOf(barrage, 2900, grid)).not.toBeNull();
    expect(momentOf(barrage, 3001, grid)).toBeNull();
  });
});
