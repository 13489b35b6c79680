import { expect, test } from './support';
import { expectAccessible } from './support/axe';
import { battleScreen } from './support/battle';
import { chooseInGameMenu, openPlayerScreen } from './support/convention';
import { printScreen } from './support/print';
import { startUmpiring } from './support/umpire';

test('a host prepares, runs and reports a game, and axe finds nothing serious', async ({ app }) => {
  test.slow();
  const { page } = app;
  const { button } = battleScreen(page);
  const check = (screen: string) => expectAccessible(page, screen);
  const parts = page.getByRole('navigation', { name: 'Parts of the scenario' });

  await button('Scenario').click();
  await button(/An empty board/).waitFor();
  await check('Scenario: start');
  await button('First clash').click();
  for (const name of ['Terrain', 'Units', 'Objectives', 'Briefings', 'Rules', 'Armies']) {
    await parts.getByRole('button', { name, exact: true }).click();
    await check(`Scenario: ${name}`);
  }
  await button('Import a list…').first().click();
  await page.getByLabel('Paste cells here').fill('Qty,Unit,Morale,Command\n2,Pikes,3+,Left');
  await button('Add 2 units').waitFor();
  await check('Importing an army list');
  await button('Add 2 units').click();

  await button('Playtest').click();
  await expect(page.getByRole('progressbar', { name: 'Battles played' })).toBeVisible();
  await page.keyboard.press('Escape');

  await printScreen(page).show();
  await printScreen(page).ready();
  await check('Print');

  await button('Umpire').click();
  await button('A scenario file…').waitFor();
  await check('Umpire: start');
  const { desk, dialog, type } = await startUmpiring(page, /From the Scenario screen/);
  await check('Umpire: who acts');
  await type('p2\narch\n');
  await expect(desk).toContainText('Pikes 2');
  await check('Umpire: a fight');
  await type('6');
  await expect(desk.getByRole('heading')).toHaveText('Pikes 2 against Archers');
  await check('Umpire: dice');
  await button('Overrule Pikes 1').click();
  await expect(dialog).toContainText('A roll is waiting for its dice');
  await page.keyboard.press('Escape');
  await desk.getByRole('textbox').fill('');
  await type('t');
  await check('Umpire: picking a result');
  await type('00');
  await button('Overrule Pikes 1').click();
  await dialog.getByLabel('Initiative').waitFor();
  await check('Overruling a unit');
  await page.keyboard.press('Escape');

  const window = await openPlayerScreen(page, 'rosters');
  await window.getByRole('region', { name: 'Last roll' }).waitFor();
  await expectAccessible(window, 'Player screen');
  await window.close();

  await chooseInGameMenu(page, 'Replay');
  await page.getByRole('slider', { name: 'Action' }).press('End');
  await check('Replay');
  await button('Battle report').click();
  await page.getByRole('heading', { name: 'Luck' }).waitFor();
  await check('Report');
});
