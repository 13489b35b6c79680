import { expect, test } from '../e2e/support';
import { battleScreen } from '../e2e/support/battle';
import { shoot } from './shoot';

test('playtest', async ({ app }) => {
  test.setTimeout(300_000);
  const { button } = battleScreen(app.page);
  await button(/River crossing/).click();
  await button('Playtest').click();
  await button('Run the playtest').click();
  await expect(app.page.getByText('Played 200 battles')).toBeVisible({ timeout: 280_000 });
  await shoot(app.page, 'playtest');
});
