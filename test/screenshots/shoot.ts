import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type { Locator, Page } from '@playwright/test';
import { CLI } from '../../scripts/paths.js';
import type { App } from '../e2e/support';

/** Long enough for the board to be drawn and for any passing message to go. */
const SETTLE_MILLISECONDS = 4500;

export async function shoot(page: Page | Locator, name: string) {
  await setTimeout(SETTLE_MILLISECONDS);
  const path = fileURLToPath(new URL(`../../docs/images/${name}.jpg`, import.meta.url));
  await page.screenshot({ path, quality: 88 });
}

/** Has the computer play a battle to its end, and gives the file's path. */
export function played(app: App, ...words: string[]) {
  const path = join(app.folder, 'Evening game.sandtable');
  execFileSync(process.execPath, [CLI, 'play', ...words, '--save', path]);
  return path;
}

export async function openPlayed(app: App, ...words: string[]) {
  await app.openFile(played(app, ...words));
  await app.page.getByRole('button', { name: 'Look over the field' }).click();
}
