import { expect, test } from './support';
import { expectAccessible } from './support/axe';
import { battleScreen } from './support/battle';
import { saveCommanded } from './support/command';

test('on the board: an event, a failed command roll, a group move and a break test', async ({
  app,
}) => {
  const { page } = app;
  await app.openFile(saveCommanded(app, false));
  const { click, square, button, typeDice, tray, status, log } = battleScreen(page);
  await button('Real dice').click();
  await tray.getByRole('option', { name: /Sudden storm/ }).click();
  await expect(tray).toContainText('Sudden storm (Rain)');

  await click('G6');
  await expect(page.getByRole('region', { name: 'Before the order' })).toContainText(
    /Goes ahead\s*72%/,
  );
  await click('G5', 'G5');
  await typeDice('65');
  await expect(log).toContainText(
    'Hussars rolled 11 for Command roll, had to hold and ended the go of Wing.',
  );
  await click('H7');
  await expect(status).toContainText('Lancers: It must hold (Command roll: End command’s go).');

  await click('C6', 'C5', 'D6');
  await expect(button('Move with 2 units')).toBeVisible();
  await expectAccessible(page, 'a group move, with its odds, the events and the goals');
  await page.keyboard.type('d');
  await typeDice('12');
  await expect(square('D5')).toHaveAccessibleName(/Spears/);

  await click('A5', 'A3');
  await typeDice('33', '1');
  await expect(tray.getByRole('article', { name: 'What followed' })).toHaveText(
    'Militia · Break test: Eliminated',
  );
  await expect(page.getByRole('list', { name: 'How Red can win or lose' })).toContainText(
    'Units lost 1 of 2',
  );
  await page.keyboard.press('ControlOrMeta+z');
  await expect(square('A3')).toHaveAccessibleName(/Militia/);
});

test('as umpire: the same turn with real cards and dice, by keyboard', async ({ app }) => {
  const { page } = app;
  await app.openFile(saveCommanded(app, true));
  const { log } = battleScreen(page);
  const desk = page.getByRole('region', { name: 'Desk' });
  await expect(desk.getByRole('combobox', { name: 'Which card came from Fortune?' })).toBeFocused();
  await expectAccessible(page, 'saying which card was drawn');
  await page.keyboard.type('sudden s\n');
  await expect(log).toContainText('The card for Event was Sudden storm. The powder is wet.');

  await page.keyboard.type('hus\n\n');
  await expect(desk).toContainText(/Goes ahead\s*72%/);
  await page.keyboard.type('65\n');
  await expect(page.getByRole('button', { name: /^Lancers/ })).toContainText('must hold');

  await page.keyboard.type('pik\n\njspe\n12\n');
  await expect(log).toContainText('Pikes rolled 3 for Command roll and obeyed.');
  await expect(page.getByRole('button', { name: /^Spears/ })).toContainText('✓');

  await page.keyboard.type('rif\nmil\n33\n');
  await expect(desk).toContainText('Militia: roll 1d6 for Break test');
  await page.keyboard.type('1\n');
  await expect(log).toContainText('Militia lost 1 SP, rolled 1 for Break test');
  await expect(page.getByRole('list', { name: 'How Red can win or lose' })).toContainText(
    'Units lost 1 of 2',
  );
  await expect(page.getByRole('region', { name: 'Events' })).toContainText('Sudden storm (Rain)');
});
