import { expect, test } from './support';
import { battleScreen } from './support/battle';
import { workshopScreen } from './support/workshop';

test('a chart is drawn as a grid, says what is wrong with it, and is then played', async ({
  app,
}) => {
  const { page } = app;
  const { start, button, choose, odds } = workshopScreen(page);
  const chart = page.getByRole('grid', { name: 'Chart' });
  const tick = (row: number, phase: number) =>
    chart.getByLabel(`Row ${row}, phase ${phase}`, { exact: true });
  await start();
  await button('Play').click();
  await page.getByLabel('Units act').selectOption('Phased');
  await button('Edit the chart').click();
  await expect(odds).toContainText('Initiative 5 gets 2 actions before the first of Initiative 1');
  // Five of the chart's 21 actions.
  await expect(chart.getByRole('row').nth(5)).toContainText(/5\s*24%/);

  const phases = page.getByLabel('Phases', { exact: true });
  await phases.fill('six');
  await expect(phases).toHaveAccessibleDescription(/six.* does not read/);
  await phases.fill('5');
  await expect(tick(6, 6)).toHaveAccessibleDescription(/no phase 6: the chart has 5 phases/);
  await expect(odds).toContainText('once the chart has no problems');

  await phases.fill('7');
  await tick(1, 3).uncheck();
  await expect(tick(1, 3)).toHaveAccessibleDescription(/row 1 never acts/);
  await page.keyboard.press('End');
  await page.keyboard.press('Space');
  await expect(odds).toContainText('Initiative 5 gets 5 actions');

  await choose('Fight', 'Mirror');
  const battle = battleScreen(page);
  await battle.start();
  await expect(battle.status).toContainText('Phase 1 of 7');
});
