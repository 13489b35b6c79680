import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator } from '@playwright/test';
import { ROOT } from '../../scripts/paths.js';
import { readJournal } from '../../src-main/storage/journal';
import { type App, expect, test } from './support';
import { battleScreen, readJson } from './support/battle';

const frozen = (name: string) => join(ROOT, 'test/frozen/v1', name);

/** Leaves the browser's storage as the first release did, database and all, and starts the app. */
async function startAfterFirstRelease(app: App) {
  const journals = await Promise.all(
    ['battle', 'ruleset', 'scenario'].map(async (slot) => {
      const { snapshot, records } = await readJournal(frozen(`autosave-${slot}.jsonl`));
      return { slot, texts: [snapshot, ...records] };
    }),
  );
  const recent = { name: 'Old.sandtable', text: readFileSync(frozen('battle.sandtable'), 'utf8') };
  const home = app.page.url();
  // A page that is left while it is still starting would pass for a crash.
  await app.page.waitForFunction(() => localStorage.length > 0);
  // The player screen has the same origin, and holds no database open.
  await app.page.goto(new URL('player.html', home).href);
  await app.page.evaluate(
    async ({ journals, recent }) => {
      localStorage.clear();
      await new Promise((deleted) => (indexedDB.deleteDatabase('sandtable').onsuccess = deleted));
      const request = indexedDB.open('sandtable', 1);
      request.onupgradeneeded = () => {
        const database = request.result;
        const generations = database.createObjectStore('generations', { keyPath: 'id' });
        generations.createIndex('slot', 'slot');
        const store = database.createObjectStore('texts');
        for (const { slot, texts } of journals) {
          generations.put({ id: `id-${slot}`, slot, tab: 'a-closed-tab', writtenAt: 1 });
          texts.forEach((text, place) => store.put(text, [`id-${slot}`, place]));
        }
        const { name, text } = recent;
        database.createObjectStore('recent', { keyPath: 'name' }).put({ name, usedAt: 1 });
        database.createObjectStore('copies').put(new TextEncoder().encode(text), name);
      };
      await new Promise((opened) => (request.onsuccess = opened));
      request.result.close();
    },
    { journals, recent },
  );
  await app.page.goto(home);
}

async function clickToTheEnd(button: Locator) {
  await expect(button).toBeEnabled();
  while (await button.isEnabled()) await button.click();
}

test('a battle that the first release autosaved goes on, with its undo and redo', async ({
  app,
}) => {
  await startAfterFirstRelease(app);
  const { button } = battleScreen(app.page);
  const saved = async () => {
    const { version, cursor, log } = readJson(await app.saveAs('now'));
    return [version, cursor, log.length];
  };
  const last = app.page.getByRole('region', { name: 'Last battle' });
  await last.getByRole('button', { name: /^Continue/ }).click();
  await expect(app.page.getByRole('banner')).toContainText('Evening.sandtable · unsaved');
  const general = (square: string) =>
    app.page.getByRole('gridcell', { name: new RegExp(`^${square}\\b.*General`) });
  await expect(general('C4')).toBeAttached();
  expect(await saved()).toEqual([2, 6, 9]);
  await clickToTheEnd(button('Redo'));
  expect(await saved()).toEqual([2, 9, 9]);
  await clickToTheEnd(button('Undo'));
  expect(await saved()).toEqual([2, 1, 9]);
});

test('so do its drafts, and its copy of a recent file opens', async ({ app }) => {
  await startAfterFirstRelease(app);
  const { button } = battleScreen(app.page);
  const unsaved = app.page.getByRole('region', { name: 'Unsaved work' });
  await unsaved.getByRole('button', { name: /Rules/ }).click();
  expect(readJson(await app.saveAs('rules')).tables[0].rows[0].target).toBe('twenty');
  await button('Home').click();
  await unsaved.getByRole('button', { name: /Scenario/ }).click();
  expect(readJson(await app.saveAs('scenario')).name).toBe('Half done');

  await button('Home').click();
  await app.page.getByRole('button', { name: /^Old\.sandtable/ }).click();
  await button('Discard').click();
  await expect(app.page.getByRole('banner')).toContainText('Old.sandtable');
  const { cursor, log } = readJson(frozen('battle.sandtable'));
  const opened = readJson(await app.saveAs('battle'));
  expect([opened.cursor, opened.log.length]).toEqual([cursor, log.length]);
});
