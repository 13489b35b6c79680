import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test, type DesktopApp } from './support';

test.use({ bare: true });

const messages = (app: DesktopApp) => app.page.evaluate(() => window.messages);
const opened = (name: string) => ({ type: 'opened', file: { value: { name } } });
const markUnsaved = (app: DesktopApp) =>
  app.page.evaluate(() => window.host.setStatus({ title: 'Ligny', unsaved: ['Ligny'] }));

async function fileNamed(app: DesktopApp, name: string) {
  await writeFile(join(app.folder, name), '{}');
  return join(app.folder, name);
}

test('the page is sandboxed and can neither leave nor open windows', async ({ desktop }) => {
  expect(await desktop.control('settings')).toMatchObject({
    preferences: { sandbox: true, contextIsolation: true, spellcheck: false },
    schemes: [{ privileges: { standard: true, secure: true, supportFetchAPI: true } }],
    spellChecker: false,
  });
  expect(await desktop.control('emitOnPage', 'will-navigate')).toBe(true);
  expect(await desktop.control('openWindow')).toEqual({ action: 'deny' });
  expect(await desktop.control('permits', 'fullscreen')).toEqual([true, true]);
  expect(await desktop.control('permits', 'fullscreen', 'other://app/')).toEqual([false, false]);
  expect(await desktop.control('permits', 'media')).toEqual([false, false]);
  const status = (url: string) => desktop.control('fetchStatus', `sandtable://${url}`);
  expect(await status('app/index.html')).toBe(200);
  expect(await status('other/index.html')).toBe(404);
  expect(await status('app/..%2fmain/index.js')).toBe(404);
});

test('only well-formed requests from the window’s own page are answered', async ({ desktop }) => {
  const ask = (payload: unknown[], from = {}) =>
    desktop.control('invoke', 'sandtable:readAutosave', payload, from);
  const key = { slot: 'battle', work: 'one' };
  expect(await ask([key, 0])).toEqual({ ok: true, value: null });
  for (const from of [
    { otherWindow: true },
    { frame: null },
    { frame: { url: 'sandtable://app/', parent: {} } },
    { frame: { url: 'sandtable://other/', parent: null } },
    { frame: { url: 'other://app/', parent: null } },
  ]) {
    await expect(ask([key, 0], from)).rejects.toThrow('unknown sender');
  }
  for (const payload of [
    [{ ...key, slot: '../battle' }, 0],
    [{ ...key, work: '../one' }, 0],
    [key, -1],
    [key],
    [key, 0, 0],
  ]) {
    await expect(ask(payload)).rejects.toThrow('malformed request');
  }
});

test('menu items send their commands, and leave their keys to the page', async ({ desktop }) => {
  const menus = {
    File: ['Home', 'Open', 'Save', 'Save As'],
    Edit: ['Undo', 'Redo'],
    Help: ['Keys'],
  };
  for (const [menu, labels] of Object.entries(menus)) {
    for (const label of labels) await desktop.clickMenu(menu, label);
    const items = await desktop.control<Record<string, unknown>[]>('menuItems', [menu]);
    expect(items.filter((item) => item.accelerator && item.registerAccelerator !== false)).toEqual(
      [],
    );
  }
  const commands = ['home', 'open', 'save', 'saveAs', 'undo', 'redo', 'keys'];
  await expect
    .poll(() => messages(desktop))
    .toEqual(commands.map((command) => ({ type: 'command', command })));
});

test('files open from the command line, a second instance, macOS and the menu', async ({
  desktop,
}) => {
  const first = await fileNamed(desktop, 'R&R');
  await desktop.restart('--flag', first);
  // Files that are asked for together may be read in either order.
  const expectOpened = (...names: string[]) =>
    expect.poll(() => messages(desktop)).toMatchObject(names.map(opened));
  await expectOpened('R&R');
  const path = await fileNamed(desktop, 'second');
  await desktop.control('emitOnApp', 'second-instance', [], '', { path });
  await expectOpened('R&R', 'second');
  await desktop.control('emitOnApp', 'open-file', await fileNamed(desktop, 'third'));
  await expectOpened('R&R', 'second', 'third');
  await desktop.clickMenu('File', 'Open Recent', first.replace('&', '&&'));
  await expectOpened('R&R', 'second', 'third', 'R&R');
});

test('closing on unsaved work asks, and waits for the save', async ({ desktop }) => {
  await markUnsaved(desktop);
  await desktop.answerDialogs('Cancel', 'Save');
  await desktop.closeWindow();
  await desktop.closeWindow();
  await expect.poll(() => messages(desktop)).toEqual([{ type: 'saveAndClose' }]);
  expect(await desktop.dialogsShown()).toEqual(Array(2).fill('Save “Ligny” before closing?'));
  await desktop.page.evaluate(() => void window.host.close());
  expect(await desktop.exited).toBe(0);
});

test('a file changed on disk is overwritten only when the user says so', async ({ desktop }) => {
  const path = await fileNamed(desktop, 'a.sandtable');
  await desktop.answerDialogs(path, 'Cancel', 'Overwrite');
  const file = await desktop.page.evaluate(() => window.host.open());
  const request = { handle: file.ok ? file.value!.handle : null, suggestedName: '', text: 'ours' };
  await writeFile(path, 'theirs');
  for (const expected of ['theirs', 'ours']) {
    await desktop.page.evaluate((request) => window.host.save(request), request);
    expect(await readFile(path, 'utf8')).toBe(expected);
  }
});

test('a crashed page is loaded again, told so, and never waited on', async ({ desktop }) => {
  await markUnsaved(desktop);
  await desktop.crashPage();
  expect(await desktop.page.evaluate(() => window.startup)).toEqual({ crashed: true });
  await desktop.closeWindow();
  expect(await desktop.exited).toBe(0);
});

test('a page that keeps crashing ends the run, and the next run recovers', async ({ desktop }) => {
  await desktop.page.evaluate(() => window.startup);
  await desktop.crashPage();
  await desktop.crashPage();
  // The third gets no new page to wait for.
  void desktop.control('crashPage');
  await desktop.exited;
  await desktop.launch();
  expect(await desktop.page.evaluate(() => window.startup)).toEqual({ crashed: true });
});
