import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { KEPT_RECENT_FILES } from '#shared/hostRules';
import { unwrap } from '#shared/util/result';
import { Documents } from '../../src-main/storage/documents';
import { RecentPaths } from '../../src-main/storage/recent';
import { temporaryFolder } from './folder';

/** Opens `a.sandtable`, and answers each question with the next of `answers`. */
async function start(...answers: unknown[]) {
  const folder = temporaryFolder();
  const at = (name: string) => join(folder, name);
  const asked: string[] = [];
  const answer = (question: string) => async (): Promise<any> => {
    asked.push(question);
    const next = answers.shift();
    return question === 'where' && typeof next === 'string' ? at(next) : next;
  };
  const questions = {
    fileToOpen: answer('open'),
    placeToSave: answer('where'),
    mayReplace: answer('replace'),
    changedOnDisk: answer('changed'),
  };
  writeFileSync(at('recent.json'), '["cut sh');
  const documents = new Documents(questions, new RecentPaths(at('recent.json'), () => {}), folder);
  writeFileSync(at('a.sandtable'), 'old');
  const opened = unwrap(await documents.openPath(at('a.sandtable')));
  const save = (text: string, handle: string | null = opened.handle) =>
    documents.save({ handle, suggestedName: 'a', text });
  const read = (name = 'a.sandtable') => readFileSync(at(name), 'utf8');
  return { documents, at, asked, save, read };
}

test('an open file is saved in place, again and again, with no question', async () => {
  const { asked, save, read } = await start();
  await Promise.all([save('one'), save('two')]);
  expect([read(), asked]).toEqual(['two', []]);
});

test.each([
  [[null], 'theirs'],
  [['elsewhere', 'b'], 'theirs'],
  [['overwrite'], 'ours'],
])('a file changed on disk is overwritten only by consent: %j', async (answers, expected) => {
  const { at, asked, save, read } = await start(...answers);
  writeFileSync(at('a.sandtable'), 'theirs');
  await save('ours');
  expect([asked[0], read()]).toEqual(['changed', expected]);
});

test('opening a changed file again does not excuse the earlier handle the question', async () => {
  const { documents, at, save, read } = await start(null);
  writeFileSync(at('a.sandtable'), 'from a newer version');
  await documents.openPath(at('a.sandtable'));
  expect(await save('ours')).toEqual({ ok: true, value: null });
  expect(read()).toBe('from a newer version');
});

test('a file deleted on disk is saved again, and that is said once', async () => {
  const { at, asked, save, read } = await start();
  rmSync(at('a.sandtable'));
  expect(await save('ours')).toMatchObject({ value: { wasMissing: true } });
  expect([read(), asked]).toEqual(['ours', []]);
  expect(await save('again')).not.toHaveProperty('value.wasMissing');
});

test('adding the extension never replaces another file unasked', async () => {
  const { asked, save, read } = await start('a', false, 'b');
  expect(unwrap(await save('ours', null))?.name).toBe('b.sandtable');
  expect(asked).toEqual(['where', 'replace', 'where']);
  expect([read(), read('b.sandtable')]).toEqual(['old', 'ours']);
});

test('a path is not a handle', async () => {
  const { documents, at, asked, save, read } = await start(null);
  await save('ours', at('a.sandtable'));
  expect([read(), asked]).toEqual(['old', ['where']]);
  expect((await documents.openRecent(at('a.sandtable'))).ok).toBe(false);
});

test('an opened backup is not saved over', async () => {
  const { documents, at, save, read } = await start('b');
  await save('new');
  const backup = unwrap(await documents.openPath(at('a.sandtable.bak')));
  await save('restored', backup.handle);
  expect([read('a.sandtable.bak'), read('b.sandtable')]).toEqual(['old', 'restored']);
});

test('the recent list is bounded, newest first, and forgets a file found missing', async () => {
  const { documents, at } = await start();
  for (const name of [...'bcdefghijklmc']) {
    writeFileSync(at(name), '');
    await documents.openPath(at(name));
  }
  const recent = documents.recentFiles();
  expect(recent).toHaveLength(KEPT_RECENT_FILES);
  expect(recent.slice(0, 2).map(({ name }) => name)).toEqual(['c', 'm']);
  rmSync(at('c'));
  expect((await documents.openRecent(recent[0]!.handle)).ok).toBe(false);
  expect(documents.recentFiles()[0]?.name).toBe('m');
});
