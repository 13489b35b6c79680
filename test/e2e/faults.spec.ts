import { expect, test } from './support';
import { battleScreen, writeSkirmish } from './support/battle';
import { workshopScreen } from './support/workshop';

test('a failed worker is announced, loses nothing and is replaced', async ({ app, context }) => {
  const { page } = app;
  const { button } = battleScreen(page);
  const { start, type, cell, odds } = workshopScreen(page);
  const dismiss = async (words: string) => {
    await expect(page.getByRole('alertdialog')).toContainText(words);
    await button('OK').click();
  };
  await context.route('**/*.worker-*.js', (route) => route.abort());

  await start();
  await dismiss('Working out the odds failed');
  await button('Print').first().click();
  await dismiss('Laying out the pages failed');
  await expect(page.getByRole('status')).toContainText('could not be laid out');
  await app.openFile(writeSkirmish(app));
  await button('Playtest').click();
  await button('Run the playtest').click();
  await dismiss('The playtest failed');

  await context.unrouteAll();
  await page.getByRole('spinbutton', { name: 'Battles' }).fill('2');
  await page.getByRole('button', { name: /^Run/ }).click();
  await expect(page.getByRole('dialog')).toContainText('Played 2 battles');
  await page.keyboard.press('Escape');
  await button('Workshop').click();
  await type(1, 0, '25\t');
  await expect(cell(1, 0)).toHaveText('25');
  await expect(odds).toContainText(/\d%/);
});
