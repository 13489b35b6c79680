import { on, once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import type { Host } from '#shared/host';
import { channelFor } from '../../src-main/channels';
import { pathInArgument } from '../../src-main/fileArgument';
import { WINDOW_SHOWN } from '../../src-main/launchSignal';
import { forkMain, type Launch } from '../e2e/support/stand-in/launch';
import { temporaryFolder } from './folder';

const PROJECTOR = { x: 1440, y: 0, width: 1920, height: 1080 };

/** The built main process under the stand-in for Electron, with the test as its page. */
function launch(options: Partial<Launch> = {}) {
  const { home = temporaryFolder() } = options;
  const main = forkMain({ home, watched: true, ...options });
  onTestFinished(() => void main.kill('SIGKILL'));
  const messages = on(main, 'message', { close: ['disconnect'] });
  async function next(type: string): Promise<any> {
    for (;;) {
      const { value, done } = await messages.next();
      if (done) throw new Error(`The app ended with no ${type}.`);
      const [message] = value;
      if (message.type === 'fault' || message.error) throw new Error(message.text ?? message.error);
      if (message.type === type) return message;
    }
  }
  const send = (name: string, ...payload: unknown[]) => main.send({ id: 0, name, payload });
  const control = async (name: string, ...payload: unknown[]) => {
    send(name, ...payload);
    return (await next('reply')).value;
  };
  const call = (operation: keyof Host, ...payload: unknown[]) =>
    control('invoke', channelFor(operation), payload);
  return { home, main, exited: once(main, 'exit'), next, send, control, call };
}

test('on Wayland, with no ready-to-show, both windows appear and the launcher is told', async () => {
  const quirks = { withheld: ['ready-to-show'], ozonePlatform: 'wayland' as const };
  const { main, next, control, call } = launch({ quirks });
  const printed = once(main.stdout!, 'data');
  await next('load');
  expect(await control('windows')).toMatchObject({ visible: ['main'] });
  await call('start');
  expect(String(await printed)).toContain(WINDOW_SHOWN);

  await control('finishLoadingAndWait');
  await control('hideWindow');
  await control('emitOnApp', 'second-instance', [], '', {});
  expect(await control('windows')).toEqual({ visible: ['main'], focused: 'main' });

  // Full screen would cover the host, since the window cannot be sent to the projector.
  await control('addDisplay', PROJECTOR);
  await call('openPlayerScreen');
  expect(await control('windows')).toEqual({ visible: ['main', 'player'], focused: 'player' });
  const { fullscreen, title } = await control('playerSettings');
  expect([fullscreen, title]).toEqual([undefined, expect.stringContaining('drag it')]);
  expect(await control('emitOnPlayerWindow', 'page-title-updated')).toBe(true);
});

test('elsewhere the player screen fills the projector, with a zoom of its own', async () => {
  const { next, control, call } = launch({ quirks: { ozonePlatform: 'x11' } });
  await next('load');
  await control('addDisplay', PROJECTOR);
  await call('openPlayerScreen');
  expect(await control('windows')).toEqual({ visible: ['main', 'player'], focused: 'main' });
  expect(await control('playerSettings')).toMatchObject({
    ...PROJECTOR,
    fullscreen: true,
    webPreferences: { zoomMode: 'isolated' },
  });
});

test('a right click offers what the field or selection allows, and nothing elsewhere', async () => {
  const { next, control } = launch();
  await next('load');
  const editFlags = { canCut: false, canCopy: true, canPaste: true, canSelectAll: true };
  const offered = async (isEditable: boolean, selectionText: string) => {
    const items = await control('rightClick', { isEditable, selectionText, editFlags });
    return items?.filter((item: any) => item.enabled).map((item: any) => item.role);
  };
  expect(await offered(true, '')).toEqual(['copy', 'paste', 'selectAll']);
  expect(await offered(false, 'Ligny')).toEqual(['copy']);
  expect(await offered(false, '')).toBeUndefined();
});

test('with no Documents folder the app opens a file:// URL, and keeps games at home', async () => {
  const home = temporaryFolder();
  const path = join(home, 'Ligny #2 é.sandtable');
  writeFileSync(path, '{}');
  const quirks = { missingPaths: ['documents'] };
  const { next, call } = launch({ home, quirks, words: [pathToFileURL(path).href] });
  await next('load');
  await call('start');
  const opened = { type: 'opened', file: { value: { name: 'Ligny #2 é.sandtable' } } };
  expect((await next('send')).payload).toMatchObject([opened]);
  await call('keep', { suggestedName: 'Evening', text: '{}' });
  expect(existsSync(join(home, 'Sandtable battles', 'Evening.sandtable'))).toBe(true);
});

test('a word that only looks like a URL is a path', () => {
  expect(pathInArgument('notes: 100%.sandtable')).toBe(
    join(process.cwd(), 'notes: 100%.sandtable'),
  );
});

test.each<[string, Partial<Launch>, [string, ...unknown[]]?]>([
  ['Set SANDTABLE_DATA', { dataFolder: join(import.meta.filename, 'data') }],
  ["Failed to get 'appData' path", { quirks: { missingPaths: ['appData'] } }],
  ["Failed to get 'home' path", { quirks: { missingPaths: ['documents', 'home'] } }],
  ['ERR_FAILED', {}, ['emitOnPage', 'did-fail-load', -2, 'ERR_FAILED', '', true]],
  ['its file is missing', {}, ['emitOnPage', 'did-navigate', '', 404]],
  ['Cannot find module', {}, ['emitOnPage', 'preload-error', '', new Error('Cannot find module')]],
  ['its script did not run', {}, ['finishLoadingAndWait']],
])('a failure at the start is shown in a box that says: %s', async (cause, options, event) => {
  const { next, send, exited } = launch(options);
  if (event) {
    await next('load');
    send('emitOnPage', 'did-fail-load', -3, 'ERR_ABORTED', '', true);
    send(...event);
  }
  expect((await next('errorBox')).text).toContain(cause);
  expect(await exited).toEqual([1, null]);
});
