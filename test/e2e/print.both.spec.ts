import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { CLI, ROOT } from '../../scripts/paths.js';
import { readPdf } from '../print/readPdf';
import { type App, expect, test } from './support';
import { DesktopApp } from './support/desktopApp';
import { workshopScreen } from './support/workshop';

/** A page is laid out in a worker that has first to load its fonts. */
const PATIENT = { timeout: 60_000 };

function printScreen(page: Page) {
  const button = (name: string) =>
    page.getByRole('main').getByRole('button', { name, exact: true });
  return {
    button,
    show: () => page.getByRole('navigation').getByRole('button', { name: 'Print' }).click(),
    source: page.getByLabel('Print from'),
    choose: (name: string) => page.getByRole('radio', { name }).check(),
    ready: () => expect(button('Export PDF')).toBeEnabled(PATIENT),
    sheets: page.getByRole('region', { name: 'Preview' }).getByRole('img'),
  };
}

async function exported(app: App, name: string, button: string): Promise<Buffer> {
  const screen = printScreen(app.page);
  await screen.ready();
  const path = join(app.folder, name);
  const written =
    app instanceof DesktopApp
      ? app.answerDialogs(path).then(() => app.page.getByText(`Exported ${name}`).waitFor(PATIENT))
      : app.page.waitForEvent('download', PATIENT).then((download) => download.saveAs(path));
  await Promise.all([written, screen.button(button).click()]);
  return readFileSync(path);
}

test('the app previews a pack, and exports the same bytes as the command line', async ({
  app,
  folder,
}) => {
  const { page } = app;
  const screen = printScreen(page);
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.reload();
  await expect(page.getByRole('navigation')).toBeVisible();
  expect(fetched.filter((address) => /pdf|print|DejaVu/i.test(address))).toEqual([]);

  await screen.show();
  await screen.source.selectOption({ label: 'First clash' });
  await screen.choose('Pack');
  await screen.choose('A4');
  await page.getByLabel('Odds table').check();
  const bytes = await exported(app, 'pack.pdf', 'Export PDF');
  const file = join(folder, 'cli.pdf');
  execFileSync(process.execPath, [CLI, 'print', 'pack', 'first-clash', '--odds', '-o', file]);
  expect(bytes.equals(readFileSync(file))).toBe(true);

  await expect(screen.sheets).toHaveCount((await readPdf(bytes)).length);
  const inked = await screen.sheets
    .first()
    .locator('canvas')
    .evaluate(
      (canvas: HTMLCanvasElement) => {
        const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
        return data.filter((value) => value < 100).length / data.length;
      },
      null,
      PATIENT,
    );
  expect(inked).toBeGreaterThan(0.01);
  expect(inked).toBeLessThan(0.2);

  await screen.choose('Map');
  expect((await exported(app, 'map.png', 'Export PNG')).toString('latin1', 1, 4)).toBe('PNG');
});

test('a target edited in the Workshop is on the table that it prints', async ({ app }) => {
  const [workshop, screen] = [workshopScreen(app.page), printScreen(app.page)];
  await workshop.start();
  await workshop.type(2, 0, '17\n');
  await screen.show();
  await screen.source.selectOption('workshop');
  await expect(app.page.getByRole('radio', { name: 'Rosters' })).toBeDisabled();
  await app.page.getByLabel('Part of the rules').selectOption('melee');
  const pages = await readPdf(await exported(app, 'melee.pdf', 'Export PDF'));
  expect(pages.map(({ text }) => text)).toEqual([expect.stringContaining('17 1 SP + Retire')]);
});

test('Print warns of missing characters, then hands the printer the sheets alone', async ({
  app,
  folder,
}) => {
  const { page } = app;
  const screen = printScreen(page);
  const scenario = JSON.parse(
    readFileSync(join(ROOT, 'resources/scenarios/first-clash.sandtable'), 'utf8'),
  );
  scenario.units[0].name = '武田';
  const file = join(folder, 'takeda.sandtable');
  writeFileSync(file, JSON.stringify(scenario));
  await screen.show();
  await app.openFile(file, () => screen.button('File').click());
  await expect(screen.source).toHaveValue('handed');
  await screen.choose('Rosters');
  await screen.choose('A4');
  await screen.ready();

  await page.evaluate(() => void (window.print = () => (document.body.dataset.printed = 'yes')));
  await screen.button('Print').click();
  await expect(page.locator('dialog')).toContainText('The font lacks 武 and 田');
  await page.getByRole('button', { name: 'Print anyway' }).click();
  await expect(page.locator('body')).toHaveAttribute('data-printed', 'yes', PATIENT);
  const paper = await readPdf(await page.pdf({ preferCSSPageSize: true }));
  // A sheet's lettering is outlines, so any text would be the app's own.
  const sheet = { width: expect.closeTo(595, -0.5), text: '' };
  expect(paper).toMatchObject([sheet, sheet]);
});
