import { spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { _electron as electron } from '@playwright/test';
import { OUT } from '../../scripts/paths.js';
import { findRuntime } from '../../src-main/cli/desktop';
import { expect, test } from './support';
import { battleScreen, readJson } from './support/battle';

const env = { ...process.env } as Record<string, string>;
delete env.ELECTRON_RUN_AS_NODE;

/** Tried on an empty app, so that a fault in ours fails the test and does not skip it. */
function starts(runtime: string, folder: string): boolean {
  const script = join(folder, 'empty.cjs');
  writeFileSync(script, "const { app } = require('electron'); app.on('ready', () => app.exit());");
  // Playwright passes this flag on Linux too.
  const flags = process.platform === 'linux' ? ['--no-sandbox'] : [];
  return spawnSync(runtime, [...flags, script], { env, timeout: 20_000 }).status === 0;
}

test('real Electron plays, saves and prints, with a host and without Node', async ({ folder }) => {
  const runtime = await findRuntime(60_000);
  const executablePath = runtime.ok ? runtime.value : '';
  const maySkip = !process.env.SANDTABLE_REQUIRE_ELECTRON;
  test.skip(maySkip && !runtime.ok, 'The Electron runtime could not be fetched.');
  test.skip(maySkip && !starts(executablePath, folder), 'The runtime does not start here.');
  expect(runtime).toMatchObject({ ok: true });

  const app = await electron.launch({
    executablePath,
    args: [join(OUT, 'main', 'index.js')],
    env: { ...env, SANDTABLE_DATA: join(folder, 'user-data') },
  });
  try {
    const page = await app.firstWindow();
    await expect(page.getByRole('heading', { name: 'Sandtable', exact: true })).toBeVisible();
    await expect(page.getByRole('button', { name: /First clash/ }).first()).toBeVisible();
    expect(page.url()).toBe('sandtable://app/');
    expect(await page.evaluate('[typeof require, typeof process]')).toEqual(
      Array(2).fill('undefined'),
    );
    expect(await page.evaluate('sandtableHost.recentFiles()')).toEqual([]);

    const chooseNext = (filePath: string) =>
      app.evaluate(({ dialog }, path) => {
        dialog.showSaveDialog = () => Promise.resolve({ canceled: false, filePath: path });
      }, filePath);
    const { button, square } = battleScreen(page);
    await page
      .getByRole('button', { name: /First clash/ })
      .first()
      .click();
    await expect(square('A1')).toBeVisible();
    await expect(page.locator('canvas[data-renderer]')).toBeVisible();
    const battle = join(folder, 'battle.sandtable');
    await chooseNext(battle);
    await button('Save').click();
    await expect(page).toHaveTitle(/battle\.sandtable/);
    expect(readJson(battle).kind).toBe('battle');

    // Printing needs workers and fetched fonts to work under the custom scheme.
    const pdf = join(folder, 'sheet.pdf');
    await chooseNext(pdf);
    await page.getByRole('navigation', { name: 'Screens' }).getByText('Print').click();
    await button('Export PDF').click();
    await expect.poll(() => existsSync(pdf)).toBe(true);
  } finally {
    await app.close();
  }
});
