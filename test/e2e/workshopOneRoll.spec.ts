import { expect, test } from './support';
import { workshopScreen } from './support/workshop';

test('a one-roll table is edited beside d20 combat, and bad dice are told at the field', async ({
  app,
}) => {
  const { page } = app;
  const { start, odds } = workshopScreen(page);
  const field = (name: string) => page.getByLabel(name, { exact: true });
  const plot = (name: string | RegExp) => odds.getByRole('figure', { name });
  await start(/^Copy Dungeon/);
  await expect(plot('d20 combat')).toContainText(/mean\s+7.0\s+SD\s+4.3\s+RSD\s+61%/);
  await expect(plot('Standard, 28 AP')).toContainText(/mean\s+7.0.*RSD\s+41%/s);
  await expect(plot('Chaos, 28 AP')).toBeVisible();
  await field('Rounds').fill('4');
  await expect(plot('d20 combat')).toContainText(/mean\s+28.0\s+SD\s+8.5/);
  await page.getByRole('textbox', { name: 'Leather', exact: true }).fill('-1');
  await expect(plot('Standard, 24 AP')).toContainText(/mean\s+24.0/);
  await expect(plot('Before, 28 AP')).toBeVisible();
  await field('Damage dice').fill('1d');
  await expect(field('Damage dice')).toHaveAccessibleDescription(/1d/);

  await page.getByRole('tab', { name: 'Dice' }).click();
  await expect(plot('30d6')).toContainText(/mean\s+105.0\s+SD\s+9.4/);
  await expect(plot('3d6×10')).toContainText(/mean\s+105.0\s+SD\s+29.6/);
  await field('Dice 2').fill('3d6 + x');
  await expect(field('Dice 2')).toHaveAccessibleDescription(/x/);
  await expect(odds.getByRole('figure')).toHaveCount(1);
});

test('a party is edited beside its whole fights, and playtested in HP', async ({ app }) => {
  const { page } = app;
  const { start, button, choose, dialog, odds } = workshopScreen(page);
  const wins = (way: string) =>
    odds
      .getByRole('row', { name: new RegExp(`^${way}`) })
      .getByRole('cell')
      .first();
  await start(/^Copy Dungeon/);
  await button('Unit types').click();
  await odds.getByLabel('Against').selectOption('Owlbear');
  await expect(odds.getByRole('columnheader', { name: 'Owlbear' })).toBeVisible();

  await button('Add member').click();
  const damage = page.getByRole('textbox', { name: 'Damage' });
  await damage.fill('1d6, 2x');
  await expect(damage).toHaveAccessibleDescription(/2x/);
  await expect(odds).toContainText('once the party has no problems');
  await damage.fill('30d6');
  await page.getByRole('textbox', { name: 'HP', exact: true }).fill('500');
  await expect(wins('d20 combat')).toHaveText('100.0%');
  await expect(wins('Standard')).toHaveText('100.0%');

  await choose('Playtest', 'The owlbear’s barrow');
  await dialog.getByRole('spinbutton', { name: 'Battles' }).fill('2');
  await button('Run the playtest').click();
  const losses = dialog.getByRole('table', { name: 'Losses by unit' });
  await expect(losses.getByRole('row', { name: /Party/ })).toContainText('of 528');
  await expect(losses).toContainText('HP lost');
});
