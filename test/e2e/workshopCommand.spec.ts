import { expect, test } from './support';
import { expectAccessible } from './support/axe';
import { workshopScreen } from './support/workshop';

test('a command roll goes from its pattern to its odds, as a scenario’s own rule', async ({
  app,
}) => {
  const { page } = app;
  const shop = workshopScreen(page);
  await shop.button('Scenario').click();
  await shop.button('Mirror').click();
  await shop.button('Special rules').click();
  await shop.button(/^Command roll/).click();

  const hold = shop.odds.getByRole('row', { name: /^Hold \d/ });
  await expect(hold).toContainText('8.3%');
  await shop.odds.getByLabel('Unit: Distance to commander').fill('4');
  await expect(hold).toContainText('33.3%');
  await expectAccessible(page, 'A moment', 'main > :not(header)');

  await shop.step(3).getByLabel('Value').fill('8');
  await expect(hold).toContainText('19.4%');
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(shop.step(3).getByLabel('Value')).toHaveValue(/^if\(unit/);
  await expect(page.getByRole('group', { name: 'When it runs' })).toBeVisible();
});
