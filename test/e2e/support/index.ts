import { mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import type { App } from './app';
import { BrowserApp } from './browserApp';
import { DesktopApp } from './desktopApp';
import { runServer } from './server';

export { expect };
export type { App, DesktopApp };

export interface HostOptions {
  host: 'browser' | 'desktop';
}

interface Fixtures {
  /** Loads the host alone, with no screens, as `window.host`. */
  bare: boolean;
  /** Paints the maps on scenarios’ cards, which is a third of the cost of showing Home. */
  cardMaps: boolean;
  /** A temporary folder on the real disk. */
  folder: string;
  /** The running app, in whichever host the project names. */
  app: App;
  /** The same app, with the stand-in's controls. For `*.desktop.spec.ts`. */
  desktop: DesktopApp;
}

export const test = base.extend<Fixtures, HostOptions & { address: string }>({
  host: ['browser', { option: true, scope: 'worker' }],
  bare: [false, { option: true }],
  cardMaps: [false, { option: true }],

  address: [
    async ({ host }, use) => {
      const server = host === 'browser' ? await runServer(['serve', '--port', '0']) : undefined;
      await use(server?.address ?? '');
      server?.stop();
    },
    { scope: 'worker' },
  ],

  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
  folder: async ({}, use) => {
    const folder = await realpath(await mkdtemp(join(tmpdir(), 'sandtable-')));
    await use(folder);
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  },

  app: async ({ host, context, folder, address, bare, cardMaps }, use) => {
    const app =
      host === 'browser'
        ? new BrowserApp(context, folder, address)
        : new DesktopApp(context, folder);
    try {
      await app.prepare(bare, cardMaps);
      await app.launch();
      await use(app);
    } finally {
      await app.dispose();
      // The next test takes over whichever page is left, which must not be a player screen.
      for (const page of context.pages()) if (page !== app.page) await page.close();
    }
    expect(app.errors, 'page errors and policy violations').toEqual([]);
  },

  desktop: async ({ app }, use) => {
    if (!(app instanceof DesktopApp)) throw new Error('Name this file *.desktop.spec.ts');
    await use(app);
  },
});
