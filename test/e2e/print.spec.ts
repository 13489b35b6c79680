import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, ROOT } from '../../scripts/paths.js';
import { readPdf } from '../print/readPdf';
import { expect, test } from './support';
import { battleScreen } from './support/battle';
import { PATIENT, exported, printScreen } from './support/print';
import { workshopScreen } from './support/workshop';

test('the app previews a pack, and exports the same bytes as the command line', async ({
  app,
  folder,
}) => {
  const { page } = app;
  const screen = printScreen(page);
  await expect(page.getByRole('navigation', { name: 'Screens' })).toBeVisible();
  const fetched = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  expect(fetched).toContainEqual(expect.stringMatching(/index-.*\.js$/));
  expect(fetched.filter((address) => /pdf|print|DejaVu/i.test(address))).toEqual([]);

  await screen.show();
  await screen.source.selectOption({ label: 'First clash' });
  await screen.choose('A4');
  await page.getByLabel('Odds table').check();
  await screen.choose('Pack');
  const bytes = await exported(app, 'pack.pdf', 'Export PDF');
  const file = join(folder, 'cli.pdf');
  const words = ['print', 'pack', 'first-clash', '--odds', '--json', '-o', file];
  const told = execFileSync(process.execPath, [CLI, ...words], { encoding: 'utf8' });
  expect(bytes.equals(readFileSync(file))).toBe(true);

  await expect(screen.sheets).toHaveCount(JSON.parse(told).pages.length);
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

test('a target edited in the Workshop prints alone, and on the scenario that takes it', async ({
  app,
}) => {
  const { page } = app;
  const [workshop, screen, { button }] = [
    workshopScreen(page),
    printScreen(page),
    battleScreen(page),
  ];
  await button('Scenario').click();
  await button('Mirror').click();
  await button('Rules').click();
  await button('Change them in the Workshop').click();
  await workshop.type(2, 0, '17\n');
  await screen.show();
  await expect(screen.source).toHaveValue('workshop');
  await expect(page.getByRole('radio', { name: 'Rosters' })).toBeDisabled();
  await page.getByLabel('Part of the rules').selectOption('melee');
  const pages = await readPdf(await exported(app, 'melee.pdf', 'Export PDF'));
  expect(pages.map(({ text }) => text)).toEqual([expect.stringContaining('17 1 SP + Retire')]);

  await page.getByLabel('Part of the rules').selectOption('');
  await screen.source.selectOption('scenario');
  await expect(page.getByRole('note')).toContainText('The Workshop’s rules are different');
  await button('Scenario').click();
  await button('Use the changes').click();
  await expect(button('Use the changes')).toBeHidden();
  await screen.show();
  const sheet = await readPdf(await exported(app, 'sheet.pdf', 'Export PDF'));
  expect(sheet.map(({ text }) => text).join()).toMatch(/^Mirror \(my copy\).*17 1 SP \+ Retire/);
  await expect(page.getByRole('note')).toBeHidden();

  await screen.choose('Labels');
  await expect(page.getByRole('note')).toContainText('true to scale', PATIENT);
  await expect(screen.button('Export PDF')).toHaveClass(/primary/);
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
