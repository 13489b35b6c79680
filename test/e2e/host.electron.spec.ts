import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { _electron as electron } from '@playwright/test';
import { OUT } from '../../scripts/paths.js';
import { findRuntime } from '../../src-main/cli/desktop';
import { expect, test } from './support';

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

test('real Electron shows the Home screen, with a host and without Node', async ({ folder }) => {
  const runtime = await findRuntime(60_000);
  const executablePath = runtime.ok ? runtime.value : '';
  test.skip(!runtime.ok, 'The Electron runtime could not be fetched.');
  test.skip(!starts(executablePath, folder), 'The Electron runtime does not start here.');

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
  } finally {
    await app.close();
  }
});
