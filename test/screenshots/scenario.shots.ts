import { test } from '../e2e/support';
import { battleScreen } from '../e2e/support/battle';
import { printScreen } from '../e2e/support/print';
import { shoot } from './shoot';

test('scenario', async ({ app }) => {
  const { button } = battleScreen(app.page);
  await button('Scenario').click();
  await button('Zero hour').click();
  await button('Units').click();
  await app.page.keyboard.press('n');
  await shoot(app.page, 'scenario');
  await button('Armies').click();
  await shoot(app.page, 'armies');
});

test('print', async ({ app }) => {
  const { page } = app;
  const screen = printScreen(page);
  await screen.show();
  await screen.source.selectOption({ label: 'River crossing' });
  await screen.choose('A4');
  await screen.choose('Pack');
  await screen.button('Smaller pages').click();
  await screen.ready();
  await screen.sheets.nth(5).locator('canvas').waitFor();
  await shoot(page, 'print');

  await screen.choose('Quick reference');
  await page.setViewportSize({ width: 1900, height: 1200 });
  await screen.button('Larger pages').click();
  await screen.ready();
  await shoot(page.getByRole('region', { name: 'Preview' }), 'sheet');
});
