import { expect, test } from './support';
import { battleScreen, writeSkirmish } from './support/battle';

test('a search is cancelled and run again, and its change is one step of undo', async ({ app }) => {
  const { page } = app;
  const { button } = battleScreen(page);
  const panel = page.getByRole('region', { name: 'Even it up' });
  const units = ['B4', 'B2', 'C2'].map((at, index) => {
    const [side, facing] = index === 0 ? [0, 'north'] : [1, 'south'];
    return { id: `foot-${index}`, name: `Foot ${index}`, type: 'line-infantry', side, at, facing };
  });
  await app.openFile(writeSkirmish(app, { units, turnLimit: 1, board: { columns: 4, rows: 4 } }));
  // Starting workers is most of this test's work.
  await page.evaluate(() => Object.defineProperty(navigator, 'hardwareConcurrency', { value: 1 }));
  await button('Playtest').click();
  for (const name of ['Blue', 'Red'])
    await page.getByRole('dialog').getByRole('combobox', { name }).selectOption('recruit');
  await page.getByRole('spinbutton', { name: 'Battles' }).fill('4');
  await button('Run the playtest').click();

  await panel.getByRole('combobox').selectOption({ index: 2 });
  await button('Even it up').click();
  await expect(panel.getByRole('progressbar')).toBeVisible();
  await button('Cancel').click();
  await expect.poll(() => page.workers().length).toBe(0);

  await panel.getByRole('combobox').selectOption({ index: 0 });
  await button('Even it up').click();
  await panel
    .getByRole('button', { name: /^Apply/ })
    .first()
    .click({ timeout: 90_000 });
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByRole('textbox', { name: 'Name' })).toHaveValue('Line infantry');
  await button('Undo').click();
  await expect(button('Undo')).toBeDisabled();
  await button('Redo').click();
  await button('Playtest').click();
  await expect(page.getByRole('dialog')).toContainText('Played 4 battles');
  await expect(page.getByRole('table', { name: 'Win rates' })).toContainText('recruit');
});
