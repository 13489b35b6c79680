import type { LookupTable } from '#shared/combat/lookup/table';
import { readTotal } from '#shared/combat/lookup/working';
import { readWorkbook } from '#shared/import/sheets/read';
import { columnsOf } from '#shared/import/tables/cells';
import { findTables } from '#shared/import/tables/find';
import { readTable } from '#shared/import/tables/import';
import { guessReading } from '#shared/import/tables/kinds';
import { assertDefined, unwrap } from '#shared/util/result';
import { expect, test } from 'vitest';
import { RULES } from '../combat/tables';
import { MELEE_ROWS, NERVE_ROWS, mistakes, read, rowsOf, sample } from './read';

test('a plain CSV file is a groups table, named after the file', async () => {
  const { table, rows, warnings } = await read(sample('melee.csv'), { fileName: 'club/Melee.CSV' });
  expect(table).toMatchObject({ id: 'melee', name: 'Melee', mechanic: 'groups', notes: '' });
  expect([rows, warnings]).toEqual([MELEE_ROWS, []]);
});

test("a spreadsheet's title, semicolons, empty rows and spellings change nothing", async () => {
  const { table, rows, warnings } = await read(sample('melee-from-spreadsheet.csv'));
  expect([table.name, rows, warnings]).toEqual(['Nahkampf für Anfänger', MELEE_ROWS, []]);
});

test('of two pasted tables, the user is asked which', async () => {
  const pasted = sample('two-tables-pasted.txt').toString();
  expect(await mistakes(pasted)).toEqual([expect.stringContaining('"Melee" and "Ranged"')]);
  expect((await read(pasted, { name: 'MELEE' })).rows).toEqual(MELEE_ROWS);
  const ranged = ['24: 1 SP', '18: Retreat', '12: Disordered', '6: Retire'];
  expect((await read(pasted, { name: 'Ranged' })).rows).toEqual(ranged);
  expect((await read(pasted, { name: '2' })).rows).toEqual(ranged);
  expect(await mistakes(pasted, { name: 'Rangd' })).toEqual([
    expect.stringContaining('Did you mean Ranged?'),
  ]);
});

test('an odds table keeps its pairs as text and names no dice', async () => {
  const { table, warnings } = await read(sample('odds-columns.csv'));
  expect(table).toMatchObject({ dice: '', columns: ['1:2', '2:3', '1:1', '3:2', '2:1', '3:1+'] });
  expect([0, 5, -9].map((total) => readTotal(table as LookupTable, total, 5).text)).toEqual([
    '1/2',
    '-/E',
    'D/2',
  ]);
  expect(warnings).toEqual([]);
});

test('a Markdown table takes its name from the nearest heading', async () => {
  const { table, rows, warnings } = await read(sample('nerve.md'));
  expect(table).toMatchObject({ name: 'Nerve', dice: '2d6', columns: ['Outcome'] });
  expect([rows, warnings]).toEqual([NERVE_ROWS, []]);
});

test('ranges that became dates are mended, with a warning, when one reading fits', async () => {
  const { rows, warnings } = await read(sample('ranges-turned-to-dates.csv'));
  expect(rows).toEqual(['1: Storm', '2–5: Rain', '6–10: Clear']);
  expect(warnings).toEqual([
    expect.stringMatching(/^row 3, column 1: "02-May" is a date.*2–5/),
    expect.stringMatching(/^row 4, column 1: "06-Oct" is a date.*6–10/),
  ]);
});

test("a Foundry table's ranges outrank its weights, and its HTML becomes text", async () => {
  const { table, rows } = await read(sample('foundry-roll-table.json'));
  expect(table).toMatchObject({ name: 'Courier', dice: '1d8', notes: '' });
  expect(rows).toEqual(['1: Captured', '2–4: Late by one turn', '5–8: Arrives']);
});

test('all mistakes are reported at once, by row and column', async () => {
  expect(await mistakes(sample('two-mistakes.csv'))).toEqual([
    'row 3, column 2: Unknown effect "Retier". Did you mean Retire?',
    expect.stringMatching(/^row 5, column 1: .*rows 4 and 5 share the target 12/),
  ]);
});

test('a preview can correct the columns, the lone numbers and the dice', async () => {
  const workbook = unwrap(
    await readWorkbook('Page,Score,Foot,Horse\n9,3,Run,Bolt\n9,8,Stand,Wheel'),
  );
  const found = assertDefined(unwrap(findTables(workbook))[0], 'a table');
  expect(columnsOf(found).map(({ heading }) => heading)).toEqual([
    'Page',
    'Score',
    'Foot',
    'Horse',
  ]);
  const guess = guessReading(found, RULES);
  expect(guess).toMatchObject({
    mechanic: 'lookup',
    keyColumn: 1,
    loneNumber: 'atLeast',
    dice: '',
  });
  const reading = { ...guess, resultColumns: [3], loneNumber: 'upTo' as const, dice: 'd8' };
  const { table } = unwrap(readTable(found, reading, RULES));
  expect(table).toMatchObject({ dice: 'd8', columns: ['Horse'] });
  expect(rowsOf(table)).toEqual(['3 or less: Bolt', '4–8: Wheel']);
});
