import * as fs from 'node:fs';
import { access } from 'node:fs/promises';
import { join } from 'node:path';
import { writeFile } from 'atomically';
import { beforeEach, expect, test, vi } from 'vitest';
import { fileNameFor } from '#shared/hostRules';
import { LIMITS } from '#shared/limits';
import { readUserFile } from '../../src-main/storage/read';
import { backupPath, writeUserFile } from '../../src-main/storage/write';
import { temporaryFolder } from './folder';

vi.mock('atomically', { spy: true });
vi.mock('node:fs/promises', { spy: true });

const refusal = (text: string) => ({ problems: [{ message: expect.stringContaining(text) }] });
const systemError = (code: string) => Object.assign(new Error(code), { code });
const contents = (file: string) => fs.readFileSync(file, 'utf8');

let folder: string;
let path: string;

beforeEach(() => {
  folder = temporaryFolder();
  path = join(folder, 'battle.sandtable');
  fs.writeFileSync(path, 'old');
});

test('a missing file, a folder and an oversized file are each refused by cause', async () => {
  expect(await readUserFile(join(folder, 'gone'))).toMatchObject(refusal('“gone” does not exist'));
  expect(await readUserFile(folder)).toMatchObject(refusal('is a folder'));
  fs.truncateSync(path, LIMITS.fileBytes + 1);
  expect(await readUserFile(path)).toMatchObject(refusal('over the limit of 100 MB'));
});

test('overwriting keeps what was there as a backup, and leaves nothing else behind', async () => {
  await writeUserFile(path, 'newer');
  await writeUserFile(path, 'newest');
  expect([contents(path), contents(backupPath(path))]).toEqual(['newest', 'newer']);
  expect(fs.readdirSync(folder)).toHaveLength(2);
});

test('what a killed save left behind goes with the next, and nothing else does', async () => {
  const others = ['battle.sandtable.tmp-notes', 'other.sandtable.tmp-1234567890abcdef'];
  const leftovers = ['', '.bak'].map((end) => `battle.sandtable${end}.tmp-1234567890abcdef`);
  for (const name of [...others, ...leftovers]) fs.writeFileSync(join(folder, name), 'half');
  await writeUserFile(path, 'new');
  expect(
    fs
      .readdirSync(folder)
      .filter((name) => name.includes('tmp'))
      .sort(),
  ).toEqual(others);
});

test('a full disk is named, and the old file stays whole', async () => {
  vi.mocked(writeFile).mockResolvedValueOnce().mockRejectedValueOnce(systemError('ENOSPC'));
  expect(await writeUserFile(path, 'new')).toMatchObject(refusal('the disk is full'));
  expect(contents(path)).toBe('old');
});

test('a read-only folder is named, and the old file stays whole', async () => {
  vi.mocked(access).mockRejectedValueOnce(systemError('EACCES'));
  expect(await writeUserFile(path, 'new')).toMatchObject(refusal('read-only'));
  expect(contents(path)).toBe('old');
});

test('a file that cannot be backed up is not overwritten', async () => {
  fs.mkdirSync(backupPath(path));
  expect(await writeUserFile(path, 'new')).toMatchObject(refusal('backup'));
  expect(contents(path)).toBe('old');
});

test('saving never creates a missing folder', async () => {
  const saved = await writeUserFile(join(folder, 'unplugged', 'a.sandtable'), 'new');
  expect(saved).toMatchObject(refusal('folder does not exist'));
  expect(fs.readdirSync(folder)).toEqual(['battle.sandtable']);
});

test('a file too large to open again is never written', async () => {
  const saved = await writeUserFile(path, new Uint8Array(LIMITS.fileBytes + 1));
  expect(saved).toMatchObject(refusal('over the limit'));
  expect(contents(path)).toBe('old');
});

test.skipIf(process.platform === 'win32')('saving through a link keeps the link', async () => {
  const link = join(folder, 'link.sandtable');
  fs.symlinkSync(path, link);
  await writeUserFile(link, 'new');
  expect([fs.lstatSync(link).isSymbolicLink(), contents(path)]).toEqual([true, 'new']);
});

test.each([
  ['First clash', 'First clash.sandtable'],
  ['game.sandtable', 'game.sandtable'],
  ['../Ligny: 16/6', 'Ligny 16 6.sandtable'],
  ['???', 'Untitled.sandtable'],
])('the title %s is offered as the file %s', (title, name) => {
  expect(fileNameFor(title)).toBe(name);
});
