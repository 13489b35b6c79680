import { act, startBattle } from '#shared/battle/history/history';
import { rosterRows } from '#shared/edit/scenario/roster';
import { exportRoster } from '#shared/import/export/roster';
import { reportOf } from '#shared/present/report/report';
import { reportPage } from '#shared/present/report/web/page';
import { PRINT_KINDS } from '#shared/print/job';
import { unwrap } from '#shared/util/result';
import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { printed } from '../print/printing';
import { scenarioNamed } from '../support/shipped';

const [MARKUP, FORMULA] = ['<img src=x onerror=alert(1)>', '=1+1'];

const scenario = { ...scenarioNamed('first-clash'), name: `</title>${MARKUP}`, summary: MARKUP };
const [first, second] = scenario.units.filter(({ side }) => side === 0);
[first.name, second.name] = [MARKUP, FORMULA];
scenario.sides[1].name = `"'>${MARKUP}`;
scenario.objectives = [{ name: MARKUP, square: first.at, points: 1, holder: null }];
const battle = unwrap(act(startBattle(scenario, 1), { type: 'pass' }));

const exported = (format: 'csv' | 'xlsx' | 'md') =>
  exportRoster(MARKUP, rosterRows(scenario, 0), scenario.ruleset, format);

test('the web page has the names as text, and can run and fetch nothing', () => {
  const page = reportPage(reportOf(battle));
  expect(page).toContain('<th scope="row">&#60;img src=x onerror=alert(1)&#62;</th>');
  expect(page).toContain(`<th scope="row">${FORMULA}</th>`);
  expect(page).not.toMatch(/<(img|script|link)|url\((?!#)|href="(?!#)|@import/);
  expect(page.match(/<\/title>/g)).toHaveLength(1);
});

const NAME_NO_UNIT = ['reference', 'card', 'decks', 'board'];

test.each(PRINT_KINDS.filter((kind) => kind !== 'campaign' && !NAME_NO_UNIT.includes(kind)))(
  'the %s PDF prints them as they were typed',
  async (kind) => {
    const { text } = await printed(kind, { kind: 'battle', battle });
    expect(text).toContain(MARKUP);
    expect(text).toContain(FORMULA);
  },
);

test('a CSV army list marks the formula as text', async () => {
  const cells = Papa.parse<string[]>(strFromU8(await exported('csv'))).data.flat();
  expect(cells).toEqual(expect.arrayContaining([MARKUP, `'${FORMULA}`]));
  expect(cells).not.toContain(FORMULA);
});

test('an xlsx army list holds them as strings, with no formula', async () => {
  const xml = Object.values(unzipSync(await exported('xlsx')))
    .map((part) => strFromU8(part))
    .join('');
  expect(xml).toContain(`>${FORMULA}</t>`);
  expect(xml).toMatch(/(&lt;|&#60;)img src=x/);
  expect(xml).not.toMatch(/<f[ >]|<img/);
});

test('a Markdown army list escapes them', async () => {
  const text = strFromU8(await exported('md'));
  expect(text).toContain(`| \\${MARKUP}`);
  expect(text).toContain(`| \\${FORMULA}`);
  expect(text).not.toMatch(/(?<!\\)<img/);
});
