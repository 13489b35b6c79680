import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../main/folder';
import { sandtable, sandtableJson } from '../support/commandLine';
import { readPdf } from './readPdf';

/** A table's file, and where to print it. */
function withTable(name: string, text: string) {
  const folder = temporaryFolder();
  writeFileSync(join(folder, name), text);
  const file = join(folder, 'out.pdf');
  return { words: ['print', 'reference', join(folder, name), '-o', file], file };
}

test('a table prints from its file, on the paper that is asked for', async () => {
  const { words, file } = withTable('weather.csv', '1d6,Weather\n1-4,Słońce\n5-6,Βροχή\n');
  const told = await sandtableJson(...words, '--paper', 'letter');
  expect(told).toEqual({ file, pages: ['Results table'], warnings: [] });
  const [page] = await readPdf(readFileSync(file));
  expect(page).toMatchObject({ width: 612, text: expect.stringContaining('1–4 Słońce 5–6 Βροχή') });
});

test('a table with markers of its own prints once they are named', async () => {
  const { words, file } = withTable('fire.csv', 'Target,Result\n12,1 SP\n6,Pinned\n');
  expect((await sandtable(...words)).errors).toContain('use --markers');
  expect((await sandtable(...words, '--markers', 'Pinned')).code).toBe(0);
  const [page] = await readPdf(readFileSync(file));
  expect(page?.text).toContain('6 Pinned');
});

test('a card prints from a ruleset', async () => {
  const file = join(temporaryFolder(), 'card.pdf');
  const told = await sandtableJson('print', 'card', 'standard', '-o', file);
  expect(told).toEqual({ file, pages: ['Player’s card'], warnings: [] });
});

test('a ruleset prints for the grid that is asked for', async () => {
  const file = join(temporaryFolder(), 'rules.pdf');
  await sandtable(
    'print',
    'reference',
    'standard',
    '-o',
    file,
    '--grid',
    'hexRows',
    '--sections',
    'movement',
  );
  expect((await readPdf(readFileSync(file)))[0]?.text).toContain('Step up to Move hexes');
});

test('the map is a PNG when the file’s name says so', async () => {
  const file = join(temporaryFolder(), 'map.png');
  expect((await sandtable('print', 'map', 'first-clash', '-o', file)).code).toBe(0);
  const png = readFileSync(file);
  expect(png.toString('latin1', 1, 4)).toBe('PNG');
  expect(png.readUInt32BE(16)).toBeGreaterThan(1400);
});

test.each([
  ['pack river-crosing', 'a.pdf', 'Did you mean'],
  ['rosters standard', 'a.pdf', 'standard: This is a ruleset'],
  ['report mirror', 'a.html', 'mirror: This is a scenario, and "report" prints from a battle.'],
  ['pack mirror', 'a.png', 'a.png: --output: Name a .pdf file'],
  ['reference mirror --sections tabels', 'a.pdf', '--sections: There is no "tabels"'],
  ['reference mirror --grid hexRows', 'a.pdf', '--grid: A scenario prints for the grid of its own'],
  ['reference melee', 'gone/a.pdf', '“a.pdf” was not saved'],
])('"print %s -o %s" fails with the cause, and writes nothing', async (words, file, cause) => {
  const folder = temporaryFolder();
  const run = await sandtable('print', ...words.split(' '), '-o', join(folder, file));
  expect(run).toEqual({ out: '', errors: expect.stringContaining(cause), code: 1 });
  expect(readdirSync(folder)).toEqual([]);
});
