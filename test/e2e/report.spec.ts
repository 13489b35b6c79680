import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { CLI } from '../../scripts/paths.js';
import { readPdf } from '../print/readPdf';
import { type App, expect, test } from './support';
import { battleScreen, readJson, writeSkirmish } from './support/battle';
import { openPlayerScreen } from './support/convention';
import { saveFinished } from './support/saves';

const [MARKUP, FORMULA] = ['<img src=x onerror=alert(1)>', '=1+1'];

/** Opens a finished battle of two turns, in which two units have names that could be misread. */
async function openFinished(app: App) {
  const path = writeSkirmish(app, { turnLimit: 2 });
  const scenario = readJson(path);
  [scenario.units[0].name, scenario.units[3].name] = [MARKUP, FORMULA];
  writeFileSync(path, JSON.stringify(scenario));
  const saved = saveFinished(path);
  await app.openFile(saved);
  return saved;
}

async function expectNamesAsText(page: Page) {
  await expect(page.getByText(MARKUP).first()).toBeAttached();
  await expect(page.getByText(FORMULA).first()).toBeAttached();
  await expect(page.locator('img[src=x]')).toHaveCount(0);
}

test('a battle is replayed for the room, and a new game branches from its second turn', async ({
  app,
}) => {
  const { page } = app;
  const { button, square, status, log } = battleScreen(page);
  const saved = await openFinished(app);
  const original = readFileSync(saved, 'utf8');
  await expectNamesAsText(page);
  await button('Replay').click();
  const window = await openPlayerScreen(page, 'rosters');
  await expectNamesAsText(window);
  await expect(square('E6')).toHaveAccessibleName(/Hussars/);

  const slider = page.getByRole('slider', { name: 'Action' });
  await slider.press('End');
  await expect(button('Branch from here')).toBeDisabled();
  await expect(window.getByRole('status')).toContainText(/wins|A draw/);
  await expectNamesAsText(page);
  await slider.press('Home');
  await slider.press('Space');
  await expect(slider).not.toHaveValue('0');
  await slider.press('ArrowDown');
  await expect(button('Play')).toBeVisible();
  await expect(window.getByRole('status')).toContainText('Turn 2 of 2');

  const past = await log.textContent();
  await button('Branch from here').click();
  await button('Only watch').click();
  await expect(
    page.getByText('A new game from turn 2. The last game is in prepared'),
  ).toBeVisible();
  await expect(status.first()).toContainText('Turn 2');
  await expect(button('Redo')).toBeDisabled();
  await expect(log).toContainText(past?.slice(0, 30) ?? 'the past');
  expect(readFileSync(saved, 'utf8')).toBe(original);
});

test('the report is the same from the app and the command line, and names stay text', async ({
  app,
  folder,
}) => {
  const { page } = app;
  const { button } = battleScreen(page);
  const saved = await openFinished(app);
  async function exported(label: string, extension: string) {
    const download = page.waitForEvent('download', { timeout: 60_000 });
    await button(label).click();
    const path = join(folder, `report.${extension}`);
    execFileSync(process.execPath, [CLI, 'print', 'report', saved, '-o', path]);
    expect(readFileSync(await (await download).path()).equals(readFileSync(path))).toBe(true);
    return path;
  }

  await button('Report').click();
  await expect(page.getByRole('img', { name: /The field after turn/ })).toHaveCount(2);
  await expectNamesAsText(page);

  const blog = await page.context().newPage();
  const fetched: string[] = [];
  blog.on('request', (request) => fetched.push(request.url()));
  const address = pathToFileURL(await exported('Export web page', 'html')).href;
  await blog.goto(address);
  await expectNamesAsText(blog);
  await expect(blog.getByRole('heading', { name: 'Luck' })).toBeVisible();
  expect(fetched).toEqual([address]);

  await button('PDF or print').click();
  await page.getByRole('radio', { name: 'A4' }).check();
  const [{ text }] = await readPdf(readFileSync(await exported('Export PDF', 'pdf')));
  expect(text).toContain(MARKUP);
  expect(text).toContain(FORMULA);
});
