import { expect, test } from '../e2e/support';
import { battleScreen } from '../e2e/support/battle';
import { workshopScreen } from '../e2e/support/workshop';
import { shoot } from './shoot';

test('one-roll', async ({ app }) => {
  const { start, odds } = workshopScreen(app.page);
  await start(/^Copy Dungeon/);
  await expect(odds.getByRole('figure')).toHaveCount(3);
  await shoot(app.page, 'one-roll');
});

test('party-round', async ({ app }) => {
  const { page } = app;
  const { button, click, status } = battleScreen(page);
  await button(/The owlbear’s barrow/).click();
  await page.getByLabel('Who commands Denizens').selectOption('person');
  await button('Start the battle').click();
  await click('E8', 'E6');
  await button('Done').click();
  await page.keyboard.press('e');
  await expect(status).toContainText('Denizens to act');
  await click('E4', 'E5', 'E6');
  await page.getByLabel('What Wizard does').selectOption('Casts 2 magic dice');
  await page.getByLabel('Advantage for Thief').selectOption('Advantage');
  await shoot(page, 'party-round');
});
