import { expect, test } from './support';
import { workshopScreen } from './support/workshop';

test('unfinished rules cannot be played, but are saved and reopened whole', async ({ app }) => {
  let shop = workshopScreen(app.page);
  await shop.start();
  await shop.type(2, 1, '1 SP + Retier');
  await shop.choose('Fight', 'Mirror');
  await expect(app.page.getByRole('alertdialog')).toContainText('Did you mean Retire?');
  await shop.button('OK').click();
  const path = await app.saveAs('unfinished');

  await shop.type(2, 1, 'Retreat');
  await app.openFile(path);
  await shop.button('Discard').click();
  await expect(shop.cell(2, 1)).toHaveText('1 SP + Retier');

  await app.restart();
  shop = workshopScreen(app.page);
  await app.openFile(path);
  await expect(shop.cell(2, 1)).toHaveText('1 SP + Retier');
  await expect(shop.button('1 problem')).toBeVisible();
});

test('unsaved rules are offered after a crash, half-typed cells and all', async ({ app }) => {
  const before = workshopScreen(app.page);
  await before.start();
  await before.type(1, 0, '30\tElimi');
  await app.crash();
  const shop = workshopScreen(app.page);
  await shop.button('Carry on with them').click();
  await expect(shop.cell(1, 0)).toHaveText('30');
  await expect(shop.cell(1, 1)).toHaveText('Elimi');
});
