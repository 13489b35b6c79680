import { expect, test } from './support';
import { expectAccessible } from './support/axe';
import { battleScreen, openSkirmish, writeSkirmish } from './support/battle';
import { volleyRules } from './support/procedures';
import { saveUmpired } from './support/saves';

test('on the board: symbols by their keys, a count, and a choice that is undone', async ({
  app,
}) => {
  const { keyboard } = app.page;
  const { click, square, button, tray, odds, status, log } = await openSkirmish(app, {
    ruleset: volleyRules(),
  });
  await button('Real dice').click();
  await click('B6');
  await square('B3').hover();
  await expect(odds).toContainText('Militia: Save 4');
  await expect(odds).toContainText('1 SP or Retire');
  await click('B3');

  await expect(tray).toContainText('Rifles: roll 4 dice for shots');
  await keyboard.type('ffx');
  await expect(tray.getByRole('alert')).toContainText('This die has no "x". Type F for foot');
  await keyboard.press('Backspace');
  await keyboard.type('b');
  await tray.getByRole('button', { name: 'flag' }).click();
  await keyboard.press('Enter');
  await expect(tray.getByRole('group', { name: 'So far' })).toContainText(
    'Hits (foot or blast): 3',
  );
  await expectAccessible(app.page, 'a roll that is owed', '[aria-label="Dice tray"]');

  await keyboard.type('=4\n');
  await expect(tray.getByRole('alert')).toHaveText('3 dice cannot give 4 for saved.');
  await keyboard.press('Backspace');
  await keyboard.type('2\n\n');
  await expect(status).toContainText('Red to choose');
  await expect(tray).toContainText('So far: 1 SP.');
  await keyboard.type('2');
  await expect(square('B2')).toHaveAccessibleName(/Militia, 5 of 6 SP/);
  await expect(log).toContainText('Rifles: Ammunition fell to 2.');

  await keyboard.press('ControlOrMeta+z');
  await tray.getByRole('button', { name: '1 SP' }).click();
  await expect(square('B3')).toHaveAccessibleName(/Militia, 4 of 6 SP/);

  // A roll by hand does not cost the move on show.
  await click('E6', 'E5');
  await keyboard.type('l');
  await app.page.getByRole('dialog').getByLabel('Roll on').selectOption('Nerve');
  await keyboard.type('\n66\n');
  await expect(log).toContainText('Hussars rolled on Nerve: No effect.');
  await keyboard.type('d');
  await expect(log).toContainText('Hussars moved to E5.');
});

test('as umpire: a procedure with its range and cover, and a roll by hand', async ({ app }) => {
  const { page } = app;
  await app.openFile(saveUmpired(writeSkirmish(app, { ruleset: volleyRules() })));
  const { tray, odds, log } = battleScreen(page);
  const desk = page.getByRole('region', { name: 'Desk' });
  await expect(desk.getByRole('combobox')).toBeFocused();
  await page.keyboard.type('rif\nmil\n');
  await desk.getByLabel('Range').fill('3');
  await page.keyboard.type('\nw');
  await expect(odds).toContainText('3 dice');
  await page.keyboard.type(' fbh\n1 saved\n');
  await expect(tray).toContainText('Saved (4+): 1');
  await expect(log).toContainText('Militia lost 1 SP.');

  await page.keyboard.type('%');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Roll on').selectOption('Nerve');
  await dialog.getByLabel('The result falls on').selectOption('Militia');
  await dialog.getByLabel('Modifier').fill('-1');
  await expect(dialog.getByRole('row', { name: /^Eliminated/ })).toContainText('28%');
  await expectAccessible(page, 'a roll by hand', 'dialog');
  await page.keyboard.press('Enter');
  await expect(desk).toContainText('Militia: roll 2d6 for Nerve');
  await page.keyboard.type('34\ny');
  await expect(log).toContainText('Militia rolled on Nerve: Retire.');
  await expect(log).toContainText('Militia retired.');
});
