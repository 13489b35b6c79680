// A spreadsheet saves every row that has a format, however few of them are filled.
import { exportTable } from '#shared/import/export/table';
import { importTable } from '#shared/import/tables/import';
import { unwrap } from '#shared/util/result';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { OUT } from '../../scripts/paths.js';
import { measure, temporaryFolder, timeOf } from './processes';
import { announce, hold, show } from './targets';

const EMPTY_ROWS = 400_000;
const TARGET_MEGABYTES = 300;
const SHEET = 'xl/worksheets/sheet1.xml';

const names = { markers: [] };
const { table } = unwrap(await importTable('1d6,Result\n1-3,Halts\n4-6,Charges', { names }));
const parts = unzipSync(exportTable(table, 'xlsx', names));

announce('A table of two rows, above 400,000 empty ones that have a format');
// Eleven cells to a row come close to the most that may be unpacked.
for (const letters of ['AB', 'ABCDEFGHIJK']) {
  const empty = Array.from({ length: EMPTY_ROWS }, (_, at) => {
    const cells = Array.from(letters, (letter) => `<c r="${letter}${at + 10}" s="1"/>`);
    return `<row r="${at + 10}">${cells.join('')}</row>`;
  });
  const xml = strFromU8(parts[SHEET]).replace('</sheetData>', `${empty.join('')}$&`);
  const file = join(temporaryFolder(), 'formatted.xlsx');
  writeFileSync(file, zipSync({ ...parts, [SHEET]: strToU8(xml) }, { level: 1 }));
  const run = measure(join(OUT, 'main', 'cli.js'), ['lookup', '--table', file, '--total', '5']);
  const isMet = run.megabytes < TARGET_MEGABYTES && run.output.includes('Charges');
  const peak = `${run.megabytes.toFixed(0)} MB`;
  hold(
    `Peak memory, ${letters.length} columns`,
    peak,
    `read in under ${TARGET_MEGABYTES} MB`,
    isMet,
  );
  show(`Time, for ${(xml.length / 2 ** 20).toFixed(0)} MB unpacked`, timeOf(run));
}
