import { baseDrawing } from '#shared/art/base';
import { markerArtOf } from '#shared/art/markers';
import { baseUnder, standing } from '#shared/art/stacks';
import { baseToSvg } from '#shared/art/svg';
import { setUp } from '#shared/battle/engine/setUp';
import type { BattleEvent } from '#shared/battle/state/events';
import { viewFor } from '#shared/battle/view';
import { gridOf } from '#shared/grid/grid';
import { GRIDS } from '#shared/grid/square';
import { sceneOf } from '#shared/present/scene';
import { describe, expect, test } from 'vitest';
import { facingFor } from '../../src-renderer/board/arrowKeys';
import { momentOf } from '../../src-renderer/board/cues';
import { Picker } from '../../src-renderer/board/picking';
import { cuesFor } from '../../src-renderer/play/cues';
import { scenarioNamed } from '../support/shipped';
import { HUSSARS, textsOf } from './tables';

const stackOf = (length: number) =>
  Array.from({ length }, (_, at) => ({ ...HUSSARS, id: `${at}`, name: `No ${at}` }));

describe.each(GRIDS)('on %s', (name) => {
  const board = { columns: 3, rows: 3, grid: name };
  const grid = gridOf(board);

  test('each base of a stack has its name, hides no other, and is hit where it is drawn', () => {
    for (let length = 1; length <= 9; length++) {
      const stack = stackOf(length);
      const placed = standing(board, stack);
      expect(placed.map(({ at }) => baseUnder(board, stack, at))).toEqual(stack);
      for (const { base, spot } of placed) {
        expect(textsOf(baseDrawing(base, 'near', spot)).map(({ text }) => text)).toContain(
          base.name,
        );
        const hidden = placed.filter(
          ({ spot: other }) =>
            2 * Math.abs(other.x - spot.x) < other.width + spot.width - 0.01 &&
            2 * Math.abs(other.y - spot.y) < other.height + spot.height - 0.01,
        );
        expect(hidden).toHaveLength(1);
      }
    }
    expect(baseUnder(board, stackOf(3), grid.centreOf('A1'))).toBeUndefined();
  });

  test('one key gives any facing, whichever way the unit faces now', () => {
    const keys = 'ArrowUp ArrowRight ArrowDown ArrowLeft Home PageUp End PageDown'.split(' ');
    for (const now of grid.facings) {
      const reached = keys.flatMap((key) => facingFor({ key, shiftKey: true }, grid, now) ?? []);
      expect(new Set(reached)).toEqual(new Set(grid.facings));
    }
  });
});

test('an arrow between two sides of a hex gives the nearer, and then the other', () => {
  const grid = gridOf({ columns: 3, rows: 3, grid: 'hexColumns' });
  const right = { key: 'ArrowRight', shiftKey: true };
  expect(facingFor(right, grid, 'south')).toBe('southEast');
  expect(facingFor(right, grid, 'southEast')).toBe('northEast');
});

test('the same pick again goes through a square, by keyboard or by mouse', () => {
  const [picker, stack] = [new Picker(), stackOf(3)];
  const picks = (...hits: (string | undefined)[]) => hits.map((hit) => picker.pick(stack, hit));
  expect(picks(undefined, undefined, undefined, undefined)).toEqual(['0', '1', '2', '0']);
  expect(picks('1', '1', '1', '2')).toEqual(['1', '2', '0', '2']);
  picker.forget();
  expect(picks('2')).toEqual(['2']);
});

describe('a scene', () => {
  const scenario = scenarioNamed('first-clash');
  scenario.ruleset.movement.facing = false;
  scenario.sides[0].exit = { edges: ['north'], points: 1 };
  const view = viewFor('public', setUp(scenario, 0));
  const scene = sceneOf(view);

  test('with no facing has upright bases that show no front', () => {
    expect(new Set(scene.bases.map(({ angle }) => angle))).toEqual(new Set([null]));
    const point = 'L0 -39';
    expect(baseToSvg(HUSSARS)).toContain(point);
    expect(baseToSvg({ ...HUSSARS, angle: null })).not.toContain(point);
  });

  test('marks each square of an exit', () => {
    const marked = markerArtOf(scene).under.map(({ square }) => square);
    expect(marked).toEqual(gridOf(view.board).all.slice(0, view.board.columns));
  });

  test('moves a commander at the same time as the unit that carries it', () => {
    const move = { type: 'moved', from: 'A1', path: ['A2', 'A3'], facing: 'south' };
    const events = [
      { ...move, unit: 'foot', cause: 'order' },
      { ...move, unit: 'general', cause: 'carried' },
    ] as BattleEvent[];
    const { marching } = momentOf(cuesFor(view, events), 165, gridOf(view.board))!;
    expect([...marching.values()]).toEqual(Array(2).fill(gridOf(view.board).centreOf('A2')));
  });
});
