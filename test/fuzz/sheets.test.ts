import { importCharts } from '#shared/import/chart';
import { exportTable } from '#shared/import/export/table';
import { importRoster } from '#shared/import/roster/import';
import { importTable, type ImportedTable } from '#shared/import/tables/import';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { RULES } from '../combat/tables';
import { scenarioNamed } from '../support/shipped';
import { mistakes, read, rowsOf, sample } from '../tables/read';
import { fuzz, mutatedBytes, mutatedText } from './mutate';

const textOf = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8');
const asTable = (source: string | Uint8Array) => importTable(source, { names: RULES });

async function expectExportable({ table }: ImportedTable) {
  const again = await read(exportTable(table, 'csv', RULES));
  expect(again.rows).toEqual(rowsOf(table));
}

test('a table in any text form is refused in words, or exports and reads back', () => {
  const names = readdirSync(new URL('../tables/samples', import.meta.url));
  const samples = names.filter((name) => !name.endsWith('.xlsx')).map((name) => sample(name));
  return fuzz(mutatedText(samples.map(String)), 120, asTable, expectExportable);
});

test('a Markdown row without its pipe is a mistake, and not the end of the table', async () => {
  const text = '2d6 | Outcome\n---|---\n≤ 3 | Flees\n4-6 Falls back\n7+ | Stands';
  expect(await mistakes(text)).toEqual([expect.stringMatching(/^row 4.*not a roll/)]);
});

test('rows cut off from their Markdown table by prose are warned of', async () => {
  const { warnings } = await read('2d6 | Outcome\n---|---\n≤ 6 | Flees\n\nSee below\n7+ | Stands');
  expect(warnings).toContainEqual(expect.stringMatching(/^row 6.*looks like a row/));
});

test('a table with bytes changed is refused or read, whatever encoding they suggest', () =>
  fuzz(mutatedBytes(sample('melee-from-spreadsheet.csv')), 50, asTable, expectExportable));

test('so is a workbook, damaged in its archive or within any of its parts', async () => {
  const { table } = await read(sample('odds-columns.csv'));
  const workbook = exportTable(table, 'xlsx', RULES);
  const parts = unzipSync(workbook);
  const withinParts = Object.entries(parts).map(([name, bytes]) =>
    mutatedText([strFromU8(bytes)]).map((xml) => zipSync({ ...parts, [name]: strToU8(xml) })),
  );
  await fuzz(fc.oneof(mutatedBytes(workbook), ...withinParts), 40, asTable, expectExportable);
});

test('an army list is refused in words, or has whole numbers throughout', () => {
  const { ruleset } = scenarioNamed('mirror');
  return fuzz(
    mutatedText([textOf('../roster/samples/roster.csv')]),
    100,
    (text) => importRoster(text, { ruleset, squareInches: 3, level: 3 }),
    ({ rows }) => {
      expect(rows).not.toEqual([]);
      expect(JSON.stringify(rows)).not.toMatch(/":\d+[.e]/);
    },
  );
});

test('a phase chart is refused in words, or acts only in its own phases', () =>
  fuzz(mutatedText([textOf('../battle/four-phases.csv')]), 100, importCharts, ({ charts }) => {
    for (const { phases, rows } of charts) {
      expect(rows.flat().filter((phase) => phase < 1 || phase > phases)).toEqual([]);
    }
  }));

test('only a chart’s last row may be open-ended, even if it is the only one', async () => {
  expect(await importCharts('Initiative,1,2\n1+,X,X')).toMatchObject({
    value: { charts: [{ step: 1, rows: [[1, 2]] }] },
  });
  expect(await importCharts('Initiative,1,2\n1,X,\n2+,,X\n3+,X,X')).toMatchObject({
    problems: [{ place: 'row 3, column 1' }],
  });
});
