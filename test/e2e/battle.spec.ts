import { readFileSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { OUT } from '../../scripts/paths.js';
import { expect, test } from './support';
import { battleScreen, startSkirmish } from './support/battle';
import { WITH_WEBGL } from './support/launch';

test.use({ launchOptions: WITH_WEBGL });

test('the lesson opens with the worked example, and can be followed to its end', async ({
  app,
}) => {
  const { page } = app;
  const { square, click, button, odds, tray, log } = battleScreen(page);
  await button(/First clash/).click();
  await click('D6', 'D4');
  await square('D3').hover();
  const chances = odds.getByRole('table', { name: 'Chances for Archers' });
  await expect(chances.getByRole('row', { name: /^Disordered/ })).toContainText('41%');
  await click('D3');
  await expect(tray.getByRole('img', { name: 'cancelled' })).toHaveCount(6);
  await expect(log).toContainText('Archers became Disordered. Spearmen retired to D5.', {
    useInnerText: true,
  });

  await button('End turn').click();
  await click('D3');
  await button(/^Rally/).click();
  await click('F2', 'E3', 'D5');
  await button('End turn').click();
  await click('G4', 'F3', 'E3');
  await expect(page.getByRole('region', { name: 'Lesson' })).toContainText('Over to you');
  await button('Let the computer play Red').click();
  await expect(page.getByRole('region', { name: 'Computer' })).toBeVisible();
});

test('typed dice are checked at the field, and the app can take over at any roll', async ({
  app,
}) => {
  const { page } = app;
  const { click, button, tray, log } = await startSkirmish(app);
  await button('Real dice').click();
  await click('E6', 'E3');
  await page.keyboard.type('667\n');
  await expect(tray.getByRole('alert')).toHaveText('A d6 has no 7.');
  await page.keyboard.press('Backspace');
  await page.keyboard.press('Enter');
  await expect(tray.getByRole('alert')).toContainText('That is 2 dice, and the roll calls for 8');
  await page.keyboard.press('Enter');
  await expect(tray).toContainText('Grenadiers: roll 4d6 for defence');
  await page.keyboard.press('r');
  await expect(tray).toContainText('Grenadiers: roll 6d6 for attack');
  await button('App rolls').click();
  await expect(tray.getByRole('group', { name: 'Attack' }).first().getByRole('img')).toHaveCount(2);

  await button('Undo').click();
  await expect(log).not.toContainText('Hussars');
  await expect(tray.getByRole('textbox')).toHaveCount(0);
});

test('undoing an attack and making it again gives the same dice', async ({ app }) => {
  const { click, button, tray } = await startSkirmish(app);
  await click('B6', 'B3');
  await expect(tray).toContainText('shot at Militia');
  const dice = await tray.ariaSnapshot();
  await button('Undo').click();
  await expect(tray).toContainText('No dice yet');
  await click('B6', 'B3');
  await expect(tray).toContainText('shot at Militia');
  expect(await tray.ariaSnapshot()).toBe(dice);
});

test('a target that cannot be hit says why', async ({ app }) => {
  const board = { columns: 8, rows: 8, terrain: { B4: 'wood' } };
  const { click, square, odds } = await startSkirmish(app, { changes: { board } });
  await click('B6');
  await square('B3').hover();
  await expect(odds).toContainText('No line of sight: blocked at B4.');
  await square('E3').hover();
  await expect(odds).toContainText('Out of range: 6 squares away, and it reaches 4.');
});

test('no PDF or spreadsheet code is loaded on the way to a battle', async ({ app }) => {
  await startSkirmish(app);
  const addresses = await app.page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  const loaded = addresses.map((address) => basename(address));
  expect(loaded).toContainEqual(expect.stringMatching(/^index-.*\.js$/));
  const assets = join(OUT, 'renderer', 'assets');
  const scripts = readdirSync(assets).filter((name) => /\.m?js$/.test(name));
  for (const mark of ['%PDF-', 'PDFWorker', 'xl/workbook', 'UndetectableDelimiter']) {
    const holders = scripts.filter((name) => readFileSync(join(assets, name)).includes(mark));
    expect(holders, mark).not.toEqual([]);
    expect(holders.filter((name) => loaded.includes(name))).toEqual([]);
  }
});

test('units are ordered by keyboard alone, or by dragging', async ({ app }) => {
  const { page } = app;
  const { square, log } = await startSkirmish(app);
  for (const key of ['n', 't', 'Enter']) await page.keyboard.press(key);
  await expect(log).toContainText('Rifles shot at Militia');
  for (const key of ['n', 'ArrowRight', 'Enter', 'Shift+ArrowRight'])
    await page.keyboard.press(key);
  await expect(square('F6')).toHaveAccessibleName(/Hussars.*facing east, has acted/);

  await square('H8').dragTo(square('H7'), { steps: 5 });
  await page.getByRole('button', { name: 'Face west' }).click();
  await expect(square('H7')).toHaveAccessibleName(/Howitzers.*facing west/);
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keys' })).toContainText('Next target');
});

test('unsaved play is not replaced without a question', async ({ app }) => {
  const { click, button, log } = await startSkirmish(app);
  await click('E6', 'F6', 'F6');
  await button('Home').click();
  await button(/First clash/).click();
  await button('Cancel').click();
  await button('Continue').click();
  await expect(log).toContainText('Hussars moved to F6.');
});

for (const renderer of ['canvas', 'webgl']) {
  test(`the ${renderer} board draws a move, zooms and pans`, async ({ app }) => {
    const { page } = app;
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto(`${page.url()}?renderer=${renderer}`);
    const { square, click } = await startSkirmish(app);
    await expect(page.locator('canvas')).toHaveAttribute('data-renderer', renderer);
    const picture = async () => (await square('F6').screenshot()).length;
    await expect.poll(picture).toBeGreaterThan(500);
    const grass = await picture();
    await click('E6', 'F6', 'F6');
    await page.mouse.move(0, 0);
    // A base has far more detail than grass, and so makes a bigger picture.
    await expect.poll(picture).toBeGreaterThan(grass * 1.3);

    const box = async () => (await square('D4').boundingBox())!;
    const fitted = await box();
    await page.getByRole('button', { name: 'Zoom in' }).click();
    await expect.poll(async () => (await box()).width).toBeGreaterThan(fitted.width);
    const zoomed = await box();
    await square('D4').dragTo(square('D5'), { steps: 5 });
    await expect.poll(async () => (await box()).y).toBeGreaterThan(zoomed.y + 20);
  });
}
