import * as fs from 'node:fs';
import { access, chmod, chown, readFile, realpath, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { fileNameFor } from '#shared/hostRules';
import { LIMITS } from '#shared/util/limits';
import { unwrap } from '#shared/util/result';
import { Documents, type Questions } from '../../src-main/storage/documents';
import { RecentPaths } from '../../src-main/storage/recent';
import { backupPath, readUserFile, writeUserFile } from '../../src-main/storage/userFiles';
import { temporaryFolder } from './folder';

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

afterEach(() => {
  vi.resetAllMocks();
  vi.restoreAllMocks();
});

/** Makes a call fail for a while, on a clock that each try moves on by a second. */
function lockFor(seconds: number, call: typeof rename | typeof readFile, code: string): void {
  let now = 0;
  vi.spyOn(Date, 'now').mockImplementation(() => now);
  vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  vi.mocked<(...words: any[]) => Promise<unknown>>(call).mockImplementation(async (...words) => {
    if (words.includes(path) && (now += 1000) <= seconds * 1000) throw systemError(code);
    return call === rename ? fs.renameSync(words[0], words[1]) : fs.readFileSync(words[0]);
  });
}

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
  vi.mocked(writeFile).mockRejectedValueOnce(systemError('ENOSPC'));
  expect(await writeUserFile(path, 'new')).toMatchObject(refusal('the disk is full'));
  expect(contents(path)).toBe('old');
});

test('a read-only file is named, and the old file stays whole', async () => {
  vi.mocked(access).mockRejectedValueOnce(systemError('EACCES'));
  expect(await writeUserFile(path, 'new')).toMatchObject(refusal('read-only'));
  expect(contents(path)).toBe('old');
});

test.each([
  ['chmod', chmod, 'ENOTSUP'],
  ['chown', chown, 'ENOTSUP'],
  ['realpath', realpath, 'EISDIR'],
])('a disk that refuses %s is still saved to', async (_name, call, code) => {
  vi.mocked(call).mockRejectedValue(systemError(code));
  expect(await writeUserFile(path, 'new')).toMatchObject({ ok: true });
  expect([contents(path), contents(backupPath(path))]).toEqual(['new', 'old']);
  expect(call).toHaveBeenCalled();
});

test.each([
  ['replacing', rename, 'EPERM'],
  ['reading', readFile, 'EBUSY'],
])('a lock against %s is waited for, and named if it stays', async (_name, call, code) => {
  lockFor(Infinity, call, code);
  expect(await writeUserFile(path, 'new')).toMatchObject(refusal('another program'));
  expect(contents(path)).toBe('old');
  expect(fs.readdirSync(folder).join()).not.toContain('.tmp-');
  lockFor(5, call, code);
  expect(await writeUserFile(path, 'new')).toMatchObject({ ok: true });
  expect(contents(path)).toBe('new');
});

test('an open file that is locked is not said to have changed', async () => {
  const recent = new RecentPaths(join(folder, 'recent.json'), () => {});
  const documents = new Documents({} as Questions, recent, folder);
  const { handle } = unwrap(await documents.openPath(path));
  lockFor(Infinity, readFile, 'EBUSY');
  const saved = await documents.save({ handle, suggestedName: '', text: 'new' });
  expect(saved).toMatchObject(refusal('another program'));
});

test.skipIf(process.platform === 'win32')('a file and its backup keep its mode', async () => {
  fs.chmodSync(path, 0o660);
  await writeUserFile(path, 'new');
  const modes = [path, backupPath(path)].map((file) => fs.statSync(file).mode & 0o777);
  expect(modes).toEqual([0o660, 0o660]);
});

test('a long name is saved in full, and one too long is refused and not shortened', async () => {
  const [long, tooLong] = [240, 300].map((length) => `${'n'.repeat(length)}.sandtable`);
  await writeUserFile(join(folder, long), 'new');
  expect(await writeUserFile(join(folder, tooLong), 'new')).toMatchObject({ ok: false });
  expect(fs.readdirSync(folder).sort()).toEqual(['battle.sandtable', long]);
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
