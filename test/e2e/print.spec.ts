import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/paths.js';
import { readPdf } from '../print/readPdf';
import { expect, test } from './support';
import { battleScreen } from './support/battle';
import { PATIENT, exported, printScreen } from './support/print';
import { workshopScreen } from './support/workshop';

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
