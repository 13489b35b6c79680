import { openFont } from '#shared/print/layout/font';
import { expect, test } from 'vitest';
import { scenarioNamed } from '../support/shipped';
import { FONTS, expectLegible, printed } from './printing';
import { readDrawing } from './readPdf';

function withUnits(...names: string[]) {
  const scenario = scenarioNamed('first-clash');
  names.forEach((name, at) => (scenario.units[at].name = name));
  return scenario;
}

test('Polish, Greek and Cyrillic names survive on every kind of page that names a unit', async () => {
  const names = ['Żółć Łączna', 'Ιερός Λόχος', 'Лейб-гвардия'];
  const scenario = { ...withUnits(...names), name: 'Łódź, Αθήνα, Київ' };
  for (const kind of ['rosters', 'labels', 'map'] as const) {
    const { text, warnings } = await printed(kind, scenario);
    for (const name of [...names, scenario.name]) expect(text).toContain(name);
    expect(warnings).toEqual([]);
  }
});

test.each([
  ['words', 'The Second Battalion of the Royal Loamshire Highland Rifles.'],
  ['one wide word', 'W'.repeat(60)],
])('a 60-character name of %s stays inside the page, whole', async (_, name) => {
  expect(name).toHaveLength(60);
  const scenario = { ...withUnits(name), name };
  const { ruleset, sides } = scenario;
  scenario.objectives = [{ name, square: 'D4', points: 999, holder: 0 }];
  scenario.board.squareInches = 1.5;
  for (const named of [
    ...sides,
    ...ruleset.tables,
    ...ruleset.markers,
    ...ruleset.unitTypes,
    ...ruleset.terrain,
  ])
    named.name = name;
  expectLegible((await printed('pack', scenario, { paper: 'letter' })).pages);
  const { text } = await printed('labels', withUnits(name), { pieces: ['bases'] });
  expect(text.replaceAll(' ', '')).toContain(name.replaceAll(' ', ''));
});

test('footers tell apart two long side names that begin alike', async () => {
  const scenario = scenarioNamed('first-clash');
  const names = ['Upper', 'Lower'].map(
    (part) => `The Combined Imperial and Royal Army of the ${part} Danube`,
  );
  scenario.sides.forEach((side, at) => (side.name = names[at]));
  const { pages, text } = await printed('rosters', scenario);
  for (const name of names) expect(text).toContain(`${name} only`);
  expectLegible(pages);
});

test('markup and formulas in a name print as they are typed', async () => {
  const names = ['<img src=x onerror=a(1)>', '=1+1', ') Tj \\ (%%EOF'];
  const { text } = await printed('rosters', withUnits(...names));
  for (const name of names) expect(text).toContain(name);
});

test('characters that the font lacks, and right-to-left text, are warned of by page', async () => {
  const { warnings } = await printed('rosters', withUnits('武田 Horse', 'גדוד ראשון'));
  expect(warnings).toMatchObject([
    { code: 'missing-characters', place: 'Page 1', message: expect.stringContaining('武 and 田') },
    { code: 'right-to-left' },
  ]);
});

test('a right-to-left name keeps the space after it, and its words their order', async () => {
  const scenario = scenarioNamed('first-clash');
  scenario.ruleset.notes = 'Then גדוד ראשון leads.';
  const { bytes } = await printed('reference', scenario, { sections: ['notes'] });
  const fromTheLeft = Array.from('גדוד ראשון').reverse().join('');
  expect((await readDrawing(bytes, 1)).letters).toContain(`Then ${fromTheLeft} leads.`);
});

// A PDF records the letters behind each glyph, and all documents share one font.
test('a ligature that was typed in one document does not stand for its letters in the next', () => {
  const font = openFont(new Uint8Array(FONTS.plain));
  const [typed, joined] = ['\ufb01', 'fi'].map((text) => font.layout(text).glyphs[0]);
  expect(joined.id).toBe(typed.id);
  expect(String.fromCodePoint(...joined.codePoints)).toBe('fi');
});

test('text that is not on the chosen pages raises no warning', async () => {
  expect((await printed('reference', withUnits('武田'))).warnings).toEqual([]);
});

test('a column of fixed width widens for a long word, even in the large type of a card', async () => {
  const scenario = scenarioNamed('first-clash');
  for (const modifier of scenario.ruleset.modifiers) modifier.label = 'Countercharging cavalry';
  const { pages, text } = await printed('card', scenario);
  expect(new Set(text.match(/Counterc\w*/g))).toEqual(new Set(['Countercharging']));
  expectLegible(pages);
});
