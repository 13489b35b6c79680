import { readFileSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { OUT } from '../../scripts/paths.js';
import { expect, test } from './support';
import { battleScreen, openSkirmish, startSkirmish } from './support/battle';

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

test('a battle is played to victory by shot, melee and barrage, saved and reopened', async ({
  app,
}) => {
  const { page } = app;
  const { square, click, typeDice, button, log, odds, status } = await startSkirmish(app);
  await button('Real dice').click();

  await click('B6');
  await square('B3').hover();
  await expect(odds).toContainText(/Shooting 10, Technology edge \+1\s*11 dice/);
  await click('B3');
  await typeDice('66666666666', '1111');
  await expect(square('B2')).toHaveAccessibleName(/Militia, 4 of 6 SP, facing north/);

  await click('E6', 'E3');
  await typeDice('66666666', '1111', '111112', '111');
  await expect(log).toContainText('Hussars moved to E4 and attacked Grenadiers.');
  await expect(log).toContainText('Grenadiers lost 4 SP');

  await click('H8');
  await page.keyboard.press('p');
  await click('H2');
  await page.getByLabel('Peek at Blue').check();
  await expect(square('H2')).toHaveAccessibleName(/fire planned for turn 2/);
  await page.keyboard.press('e');
  await expect(status).toContainText('Red to act');
  await expect(log).toContainText('Howitzers planned fire in secret.');
  await expect(square('H2')).not.toHaveAccessibleName(/fire planned/);
  await button('End turn').click();
  await typeDice('3', '666666666', '111');

  const result = page.getByRole('dialog', { name: 'Blue wins' });
  await expect(result.getByRole('row', { name: 'SP lost' })).toContainText('9 of 15');
  const path = await app.saveAs('Victory', () => button('Save the battle').click());
  const story = await log.textContent();

  await app.restart();
  await app.openFile(path);
  const reopened = battleScreen(app.page);
  await reopened.button('Look over the field').click();
  expect(await reopened.log.textContent()).toBe(story);
  await reopened.button('Undo').click();
  await expect(reopened.square('H2')).toHaveAccessibleName(/Battery, 3 of 3 SP/);
  await reopened.button('Redo').click();
  await expect(app.page.getByRole('dialog', { name: 'Blue wins' })).toBeVisible();
});

test('typed dice are checked at the field, and the app can take over at any roll', async ({
  app,
}) => {
  const { page } = app;
  const { click, button, tray, log } = await openSkirmish(app);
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

test('units are ordered by keyboard alone, or by dragging', async ({ app }) => {
  const { page } = app;
  const { square, log } = await openSkirmish(app);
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

test('a first go', async ({ app }) => {
  const board = { columns: 8, rows: 8, terrain: { B4: 'wood' } };
  const { click, square, button, odds, tray, log } = await startSkirmish(app, {
    changes: { board },
  });

  await test.step('no PDF or spreadsheet code is loaded on the way to a battle', async () => {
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

  await test.step('a target that cannot be hit says why', async () => {
    await click('B6');
    await square('B3').hover();
    await expect(odds).toContainText('No line of sight: blocked at B4.');
    await square('E3').hover();
    await expect(odds).toContainText('Out of range: 6 squares away, and it reaches 4.');
  });

  await test.step('undoing an attack and making it again gives the same dice', async () => {
    await app.page.keyboard.press('Escape');
    await click('E6', 'E3');
    await expect(tray).toContainText('Hussars attacked');
    const dice = await tray.ariaSnapshot();
    await button('Undo').click();
    await expect(tray).toContainText('No dice yet');
    await click('E6', 'E3');
    await expect(tray).toContainText('Hussars attacked');
    expect(await tray.ariaSnapshot()).toBe(dice);
    await button('Undo').click();
  });

  await test.step('unsaved play is not replaced without a question', async () => {
    await click('E6', 'F6', 'F6');
    await button('Home').click();
    await button(/First clash/).click();
    await button('Cancel').click();
    await button('Continue').click();
    await expect(log).toContainText('Hussars moved to F6.');
  });
});
