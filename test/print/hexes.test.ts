import { checkScenarioDraft } from '#shared/edit/scenario/draft';
import { regridded } from '#shared/edit/scenario/regrid';
import { gridOf } from '#shared/grid/grid';
import { unwrap } from '#shared/util/result';
import { describe, expect, test } from 'vitest';
import { scenarioNamed } from '../support/shipped';
import { expectLegible, printed } from './printing';
import { readDrawing } from './readPdf';

describe.each([
  ['hexColumns', ['top', 'bottom'], ['left', 'right']],
  ['hexRows', ['left', 'right'], ['top', 'bottom']],
] as const)('on %s', (grid, [near, far], [start, end]) => {
  /** Two units on a bare board. */
  function bare(columns: number, rows: number) {
    const scenario = unwrap(
      checkScenarioDraft(regridded(scenarioNamed('mirror'), { grid }).scenario),
    );
    scenario.board = { ...scenario.board, columns, rows, terrain: {}, squareInches: 4 };
    scenario.units = (['A1', 'C3'] as const).map((at, side) => ({
      ...scenario.units.find((unit) => unit.side === side)!,
      at,
    }));
    for (const side of scenario.sides) side.zone = [];
    return { ...scenario, objectives: [] };
  }

  test('a 4″ hex measures 288 pt across its flats, and each is named once', async () => {
    const scenario = bare(3, 3);
    const { bytes, pages } = await printed('board', scenario);
    const { lines } = await readDrawing(bytes, 2);
    const flats = lines
      .filter((line) => line[far] - line[near] < 0.01)
      .filter((line) => Math.abs(line[end] - line[start] - 288 / Math.sqrt(3)) < 0.05);
    const first = Math.min(...flats.map((line) => line[start]));
    const inLine = flats.filter((line) => line[start] - first < 0.05).map((line) => line[near]);
    const [one, next] = [...new Set(inLine.map((at) => at.toFixed(1)))]
      .map(Number)
      .sort((a, b) => a - b);
    expect(next - one).toBeCloseTo(288, 1);
    expect(pages[0].text).toContain('A hex should measure 4″ across its flats');
    const names = pages.slice(1).flatMap(({ text }) => text.match(/\b[A-C][1-3]\b/g) ?? []);
    expect(names.sort()).toEqual(gridOf(scenario.board).all.toSorted());
    expectLegible(pages);
  });

  test('the map numbers each unit of a full stack legibly, and tells of exits', async () => {
    const scenario = bare(8, 6);
    scenario.ruleset.movement.stack = 6;
    scenario.sides[0].exit = { edges: ['north', 'east'], points: 2 };
    const [model] = scenario.units;
    scenario.units.push(...[2, 3, 4, 5, 6].map((at) => ({ ...model, id: `more-${at}` })));
    const { pages, text } = await printed('map', scenario);
    expect(text).toContain(
      `8 × 6 hexes of 4″ make a table of ${grid === 'hexRows' ? '34″ × 22″' : '29″ × 26″'}`,
    );
    expect(text).toContain('1 2 3 4 5 6 1 ');
    expect(text).toMatch(/may leave by the north or east edge.*2 points a unit/);
    expectLegible(pages);
  });

  test('a map in parts shows a unit in every hex of a line that crosses the joins', async () => {
    const scenario = bare(30, 3);
    const [model, enemy] = scenario.units;
    const row = gridOf(scenario.board).all.slice(0, 30);
    scenario.units = [...row.map((at) => ({ ...model, id: `at-${at}`, at })), enemy];
    const { pages } = await printed('map', scenario);
    const numbers = pages.flatMap(({ lettering }) => lettering.map(({ text }) => text));
    // Once in the key, and at least once on the map.
    for (let unit = 4; unit <= 30; unit++) {
      expect(numbers.filter((text) => text === `${unit}`).length, `unit ${unit}`).toBeGreaterThan(
        1,
      );
    }
    expectLegible(pages);
  });
});
