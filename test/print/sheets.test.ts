import { startBattle } from '#shared/battle/history/history';
import { shippedScenarios } from '#shared/files/shipped';
import { gridOf } from '#shared/grid/grid';
import { PRINT_KINDS } from '#shared/print/job';
import { withSequence } from '#shared/rules/schema/sequence';
import { parseLength } from '#shared/util/lengths';
import { unwrap } from '#shared/util/result';
import { expect, test, vi } from 'vitest';
import { scenarioNamed, standardRules } from '../support/shipped';
import { attempt, expectLegible, printed } from './printing';
import { readDrawing } from './readPdf';

const RULER = '0 1 2 3 in';

test.each(shippedScenarios())(
  'the pack for $id is legible, with one sheet of rules',
  async (scenario) => {
    const { pages, titles, warnings } = await printed('pack', scenario, { paper: 'letter' });
    expect(pages[0]).toMatchObject({ width: 612, height: 792 });
    expect(titles.lastIndexOf('Quick reference')).toBeOneOf([0, 1]);
    expectLegible(pages);
    expect(warnings).toEqual([]);
  },
);

test.each(['a4', 'letter'] as const)('a 3" square measures 216 pt on %s', async (paper) => {
  const scenario = scenarioNamed('first-clash');
  const { bytes, pages } = await printed('board', scenario, { paper });
  const [a1, b1, a2] = ['A1', 'B1', 'A2'].map((name) =>
    pages[1].lettering.find(({ text }) => text === name)!,
  );
  expect(b1.left - a1.left).toBeCloseTo(216, 2);
  expect(a2.top - a1.top).toBeCloseTo(216, 2);
  const { paths } = await readDrawing(bytes, 2);
  const sizes = paths.map(
    ({ left, top, right, bottom }) => `${(right - left).toFixed(1)} × ${(bottom - top).toFixed(1)}`,
  );
  expect(sizes, 'the ruling of two squares by three').toContain('432.0 × 648.0');
  expect(sizes, 'the three-inch ruler').toContain('216.0 × 7.0');
  const names = pages.slice(1).flatMap(({ text }) => text.match(/\b[A-H][1-8]\b/g) ?? []);
  expect(names.sort()).toEqual(gridOf(scenario.board).all.toSorted());
  expect(pages[1].text).toMatch(/joins 2 joins 5/);
  for (const { text } of pages.slice(1)) expect(text).toContain(RULER);
  expectLegible(pages);
});

test('a square given in centimetres is printed to that size, and named in them', async () => {
  const scenario = scenarioNamed('first-clash');
  scenario.board = { ...scenario.board, terrain: {}, squareInches: parseLength('2,5 cm')! };
  const { pages } = await printed('board', scenario);
  const [a1, b1] = ['A1', 'B1'].map((name) =>
    pages[1].lettering.find(({ text }) => text === name)!,
  );
  expect(((b1.left - a1.left) / 72) * 2.54).toBeCloseTo(2.5, 2);
  expect(pages[0].text).toContain('should measure 2.5 cm');
  expect((await printed('map', scenario)).text).toContain('squares of 2.5 cm');
});

test('a square larger than a page is divided, and a board past the limit is refused', async () => {
  const scenario = scenarioNamed('first-clash');
  const board = { columns: 4, rows: 4, terrain: {}, squareInches: 12 };
  const small = await attempt('board', { ...scenario, board, units: [], objectives: [] });
  expect(unwrap(small).pages).toHaveLength(1 + 16 * 4);
  scenario.board.squareInches = 36;
  expect(await attempt('board', scenario)).toMatchObject({
    problems: [{ place: 'The board', message: expect.stringContaining('limit of 400') }],
  });
});

test('the largest board’s map is split over pages and keeps every coordinate', async () => {
  const scenario = scenarioNamed('first-clash');
  Object.assign(scenario.board, { columns: 48, rows: 48 });
  const { pages, text } = await printed('map', scenario);
  expectLegible(pages);
  expect(text).toMatch(/\bAV\b.*\b48\b/);
});

test('pages are vector drawings in black, white and grey, unless colour is asked for', async () => {
  const scenario = scenarioNamed('river-crossing');
  const hues = async (colour: boolean) => {
    const { bytes } = unwrap(await attempt('map', scenario, { colour }));
    const { colours, bitmaps } = await readDrawing(bytes, 1);
    expect(bitmaps).toBe(0);
    return [...colours].filter((one) => !/^#(..)\1\1$/.test(one));
  };
  expect(await hues(false)).toEqual([]);
  expect(await hues(true)).not.toEqual([]);
});

test('every font is embedded, and the same job gives the same bytes on another day', async () => {
  const print = async () =>
    Buffer.from(unwrap(await attempt('rosters', scenarioNamed('mirror'))).bytes);
  const first = await print();
  const count = (pattern: RegExp) => first.toString('latin1').match(pattern)?.length;
  expect([count(/\/Type \/Font\s+\/Subtype \/Type[01]/g), count(/\/FontFile2/g)]).toEqual([3, 3]);
  vi.setSystemTime('2041-03-04');
  const second = await print().finally(() => vi.useRealTimers());
  expect(second.equals(first)).toBe(true);
});

test('a roster has a box for each SP, and crosses off those lost in a battle', async () => {
  const battle = structuredClone(startBattle(scenarioNamed('first-clash'), 1));
  const [unit] = Object.values(battle.state.units);
  const strips = async () => {
    const { paths } = await readDrawing(
      unwrap(await attempt('rosters', { kind: 'battle', battle })).bytes,
      1,
    );
    return paths
      .filter(({ top, bottom }) => Math.abs(bottom - top - 10.5) < 0.01)
      .map(({ left, right }) => Math.round((right - left) / 12));
  };
  Object.assign(unit, { startSp: 4, sp: 4 });
  const fresh = await strips();
  unit.sp = 1;
  expect(fresh[0]).toBe(4);
  expect((await strips()).slice(0, 3)).toEqual([4, 3, fresh[1]]);
});

test('a long roster splits no unit across pages', async () => {
  const scenario = scenarioNamed('river-crossing');
  const [model] = scenario.units;
  scenario.units = gridOf(scenario.board)
    .all.slice(0, 60)
    .map((at, index) => ({ ...model, id: `u${index}`, name: `Unit${index}x`, at }));
  const { pages } = await printed('rosters', scenario);
  expectLegible(pages);
  for (const { name, at } of scenario.units) {
    expect(pages.find(({ text }) => text.includes(name))?.text).toContain(`${at}, facing`);
  }
});

test('a party’s roster lists its members', async () => {
  const scenario = scenarioNamed('barrow');
  const { text } = await printed('rosters', scenario);
  const fielded = scenario.ruleset.unitTypes.filter(({ id }) =>
    scenario.units.some(({ type, party }) => type === id && !party),
  );
  const members = fielded.flatMap(({ party }) => party?.members ?? []);
  expect(members).not.toEqual([]);
  for (const { name } of members) expect(text).toContain(name);
});

test('labels carry a ruler, and the card sequence gets its deck', async () => {
  const { pages, text } = await printed('labels', withSequence(scenarioNamed('mirror'), 'cards'));
  for (const page of pages) expect(page.text).toContain(RULER);
  const cards = text.match(/(?<=up to )\d/g)?.join('');
  expect(cards).toBe('334455334455');
  expect(text.match(/Joker/g)).toHaveLength(1);
});

test('a ruleset has no armies or board, so only its rules print', async () => {
  for (const kind of PRINT_KINDS.filter((one) => !['reference', 'card', 'decks'].includes(one))) {
    expect(await attempt(kind, { kind: 'ruleset', ruleset: standardRules() })).toMatchObject({
      problems: [{ code: 'wrong-kind' }],
    });
  }
});
