import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { KEPT_GENERATIONS } from '../../src-shared/hostRules';
import { expect, test } from './support';
import { runServer } from './support/server';

test.use({ bare: true });

test('two tabs keep their autosaves apart, and neither looks crashed', async ({ app, context }) => {
  await app.page.evaluate(() =>
    window.startup.then(() => window.host.beginAutosave({ slot: 'battle', work: 'one' }, 'mine')),
  );
  const other = await context.newPage();
  await other.goto(app.page.url());
  expect(await other.evaluate(() => window.startup)).toEqual({ crashed: false });
  await other.evaluate(async (count) => {
    for (let game = 0; game <= count; game++)
      await window.host.beginAutosave({ slot: 'battle', work: 'two' }, 'theirs');
    await window.host.appendAutosave({ slot: 'battle', work: 'two' }, 'their move');
  }, KEPT_GENERATIONS);
  const generations = await app.page.evaluate(async () => {
    await window.host.appendAutosave({ slot: 'battle', work: 'one' }, 'my move');
    return Promise.all(
      ['one', 'two'].map((work) => window.host.readAutosave({ slot: 'battle', work }, 0)),
    );
  });
  expect(generations).toMatchObject([
    { value: { snapshot: 'mine', records: ['my move'] } },
    { value: { snapshot: 'theirs', records: ['their move'] } },
  ]);
});

test('what the first release autosaved is found, one piece of work to a tab', async ({ app }) => {
  const found = await app.page.evaluate(async () => {
    await window.host.lostAutosaves('battle');
    const request = indexedDB.open('sandtable', 1);
    await new Promise((opened) => (request.onsuccess = opened));
    const change = request.result.transaction(['generations', 'texts'], 'readwrite');
    for (const [writtenAt, id] of ['a, older', 'a', 'b'].entries()) {
      change.objectStore('generations').put({ id, slot: 'battle', tab: id[0], writtenAt });
      change.objectStore('texts').put(`battle ${id}`, [id, 0]);
    }
    await new Promise((written) => (change.oncomplete = written));
    const lost = await window.host.lostAutosaves('battle');
    const works = lost.ok ? lost.value : [];
    return Promise.all(works.map((work) => window.host.readAutosave({ slot: 'battle', work }, 0)));
  });
  expect(found).toMatchObject([
    { value: { snapshot: 'battle b' } },
    { value: { snapshot: 'battle a' } },
  ]);
});

test('where storage is refused, autosave says so and saving still works', async ({ app }) => {
  await app.page.evaluate(() => {
    indexedDB.open = () => {
      throw new DOMException('Refused', 'SecurityError');
    };
  });
  expect(
    await app.page.evaluate(() => window.host.beginAutosave({ slot: 'battle', work: 'one' }, '')),
  ).toMatchObject({
    problems: [{ code: 'storage-refused' }],
  });
  await app.saveAs('a', async () => {
    const request = { handle: null, suggestedName: 'a', text: '{}' };
    expect((await app.page.evaluate((request) => window.host.save(request), request)).ok).toBe(
      true,
    );
  });
});

test('leaving asks first only while there is unsaved work', async ({ app }) => {
  const asked: string[] = [];
  app.page.on('dialog', (dialog) => {
    asked.push(dialog.type());
    void dialog.accept();
  });
  for (const unsaved of [[], ['Ligny']]) {
    await app.page.mouse.click(1, 1);
    await app.page.evaluate((unsaved) => window.host.setStatus({ title: '', unsaved }), unsaved);
    await app.page.reload();
    expect(asked).toHaveLength(unsaved.length);
  }
});

test('when the desktop app shows no window, the named file opens in the browser', async ({
  app,
}) => {
  const path = join(app.folder, 'named file.sandtable');
  await writeFile(path, '{}');
  test.skip(process.platform === 'win32', 'The failing runtime is a shell script.');
  const runtime = join(app.folder, 'runtime');
  await writeFile(runtime, '#!/bin/sh\necho "no display" >&2\nexit 1\n', { mode: 0o755 });
  const server = await runServer([path], { SANDTABLE_ELECTRON: runtime });
  try {
    await app.page.goto(server.address);
    await expect
      .poll(() => app.page.evaluate(() => window.messages))
      .toMatchObject([{ type: 'opened', file: { value: { name: 'named file.sandtable' } } }]);
    expect(server.stderr()).toMatch(
      /^The desktop app exited .*no display.* browser version instead\.\n/,
    );
    expect(new URL(app.page.url()).search).toBe('');
  } finally {
    server.stop();
  }
});
