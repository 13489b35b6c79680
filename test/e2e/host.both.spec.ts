import { readFile, truncate, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { KEPT_GENERATIONS } from '../../src-shared/hostRules';
import { LIMITS } from '../../src-shared/util/limits';
import { type App, expect, test } from './support';

test.use({ bare: true });

const crashed = async (app: App) => (await app.page.evaluate(() => window.startup)).crashed;
const autosave = (app: App, age: number) =>
  app.page.evaluate((age) => window.host.readAutosave({ slot: 'battle', work: 'one' }, age), age);

async function open(app: App, path: string) {
  let opened: unknown;
  await app.openFile(path, async () => {
    opened = await app.page.evaluate(async () => {
      const file = await window.host.open();
      return file.ok ? new TextDecoder().decode(file.value?.bytes) : file.problems[0]?.message;
    });
  });
  return opened;
}

test('a saved file reaches the disk, opens again and is recent after a restart', async ({
  app,
}) => {
  const text = '{ "name": "Königgrätz" }';
  const path = await app.saveAs('battle', () =>
    app.page.evaluate(
      (text) => window.host.save({ handle: null, suggestedName: 'battle', text }),
      text,
    ),
  );
  expect(await readFile(path, 'utf8')).toBe(text);
  expect(await open(app, path)).toBe(text);

  await app.restart();
  const recent = await app.page.evaluate(async () => {
    const files = await window.host.recentFiles();
    const first = await window.host.openRecent(files[0]?.handle ?? '');
    return [files.map(({ name }) => name), first.ok && new TextDecoder().decode(first.value.bytes)];
  });
  expect(recent).toEqual([['battle.sandtable'], text]);
});

test('an oversized file is refused, naming the limit', async ({ app }) => {
  const path = join(app.folder, 'huge.sandtable');
  await writeFile(path, '');
  await truncate(path, LIMITS.fileBytes + 1);
  expect(await open(app, path)).toBe('“huge.sandtable” is 101 MB, over the limit of 100 MB.');
});

test('a dropped file is opened', async ({ app }) => {
  await app.page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['{}'], 'dropped.sandtable'));
    window.dispatchEvent(new DragEvent('drop', { dataTransfer, cancelable: true }));
  });
  await expect
    .poll(() => app.page.evaluate(() => window.messages))
    .toMatchObject([{ type: 'opened', file: { value: { name: 'dropped.sandtable' } } }]);
});

test('a crash is reported once, and the autosave outlives it in order', async ({ app }) => {
  expect(await crashed(app)).toBe(false);
  const records = Array.from({ length: 20 }, (_, index) => `move\n${index}`);
  await app.page.evaluate(
    (records) =>
      Promise.all([
        window.host.beginAutosave({ slot: 'battle', work: 'one' }, 'start'),
        ...records.map((record) =>
          window.host.appendAutosave({ slot: 'battle', work: 'one' }, record),
        ),
      ]),
    records,
  );
  await app.crash();
  expect(await crashed(app)).toBe(true);
  expect(await autosave(app, 0)).toMatchObject({ value: { snapshot: 'start', records } });
  await app.restart();
  expect(await crashed(app)).toBe(false);
});

test('each piece of work keeps its newest generations and no more', async ({ app }) => {
  await app.page.evaluate(async (last) => {
    await window.host.beginAutosave({ slot: 'ruleset', work: 'rules' }, 'rules');
    for (let game = 0; game <= last; game++)
      await window.host.beginAutosave({ slot: 'battle', work: 'one' }, `${game}`);
  }, KEPT_GENERATIONS);
  expect(await autosave(app, 0)).toMatchObject({ value: { snapshot: `${KEPT_GENERATIONS}` } });
  expect(await autosave(app, KEPT_GENERATIONS - 1)).toMatchObject({ value: { snapshot: '1' } });
  expect(await autosave(app, KEPT_GENERATIONS)).toEqual({ ok: true, value: null });
  expect(
    await app.page.evaluate(() => window.host.readAutosave({ slot: 'ruleset', work: 'rules' }, 0)),
  ).toMatchObject({
    value: { snapshot: 'rules' },
  });
});

test('a record never joins a generation from an earlier run', async ({ app }) => {
  await app.page.evaluate(() => window.host.beginAutosave({ slot: 'battle', work: 'one' }, 'old'));
  await app.restart();
  const appended = await app.page.evaluate(() =>
    window.host.appendAutosave({ slot: 'battle', work: 'one' }, 'stray'),
  );
  expect(appended.ok).toBe(false);
  expect(await autosave(app, 0)).toMatchObject({ value: { records: [] } });
});

test('the policy blocks inline script, and the fixture hears of it and of errors', async ({
  app,
}) => {
  await app.page.evaluate(() => {
    document.body.append(Object.assign(document.createElement('script'), { text: 'void 0' }));
    setTimeout(() => {
      throw new Error('thrown on purpose');
    });
  });
  await expect.poll(() => app.errors.length).toBe(2);
  const heard = app.errors.splice(0).join();
  expect(heard).toContain('script-src');
  expect(heard).toContain('thrown on purpose');
});
