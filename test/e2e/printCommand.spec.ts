import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI } from '../../scripts/paths.js';
import { readPdf } from '../print/readPdf';
import { expect, test } from './support';

function print(cwd: string, words: string) {
  return spawnSync(process.execPath, [CLI, 'print', ...words.split(' ')], {
    cwd,
    encoding: 'utf8',
  });
}

test('a table prints from its file, on the paper that is asked for', async ({ folder }) => {
  writeFileSync(join(folder, 'weather.csv'), '1d6,Weather\n1-4,Słońce\n5-6,Βροχή\n');
  const run = print(folder, 'reference weather.csv -o out.pdf --paper letter --json');
  expect(JSON.parse(run.stdout)).toEqual({
    file: 'out.pdf',
    pages: ['Results table'],
    warnings: [],
  });
  const [page] = await readPdf(readFileSync(join(folder, 'out.pdf')));
  expect(page).toMatchObject({ width: 612, text: expect.stringContaining('1–4 Słońce 5–6 Βροχή') });
});

test('a table with markers of its own prints once they are named', async ({ folder }) => {
  writeFileSync(join(folder, 'fire.csv'), 'Target,Result\n12,1 SP\n6,Pinned\n');
  expect(print(folder, 'reference fire.csv -o out.pdf').stderr).toContain('use --markers');
  expect(print(folder, 'reference fire.csv -o out.pdf --markers Pinned').status).toBe(0);
  const [page] = await readPdf(readFileSync(join(folder, 'out.pdf')));
  expect(page?.text).toContain('6 Pinned');
});

test('the map is a PNG when the file’s name says so', ({ folder }) => {
  expect(print(folder, 'map first-clash -o map.png').status).toBe(0);
  const png = readFileSync(join(folder, 'map.png'));
  expect(png.toString('latin1', 1, 4)).toBe('PNG');
  expect(png.readUInt32BE(16)).toBeGreaterThan(1400);
});
