import type { Page } from '@playwright/test';
import type { App } from './app';
import { battleScreen } from './battle';

/** The parts of the Umpire screen, after starting with the button that has this name. */
export async function startUmpiring(page: Page, start: string | RegExp) {
  const screen = battleScreen(page);
  await screen.button('Umpire').click();
  await page.getByRole('main').getByRole('button', { name: start }).click();
  const desk = page.getByRole('region', { name: 'Desk' });
  await desk.getByRole('combobox').waitFor();
  return {
    ...screen,
    desk,
    dialog: page.getByRole('dialog'),
    army: (name: string) => page.getByRole('region', { name, exact: true }),
    /** Presses the key at `code`, on a layout on which it types `key`. */
    async pressAbroad(key: string, code: string) {
      const session = await page.context().newCDPSession(page);
      await session.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code, text: key });
      await session.send('Input.dispatchKeyEvent', { type: 'keyUp', key, code });
    },
    type: (keys: string) => page.keyboard.type(keys),
  };
}

/** The same, for a scenario file. */
export async function umpireFile(app: App, path: string) {
  let started: ReturnType<typeof startUmpiring> | undefined;
  await app.openFile(path, () => (started = startUmpiring(app.page, 'A scenario file…')));
  if (!started) throw new Error('The file was never asked for');
  return started;
}
