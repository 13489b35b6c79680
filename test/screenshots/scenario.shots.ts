import { test } from '../e2e/support';
import { battleScreen } from '../e2e/support/battle';
import { shoot } from './shoot';

test('scenario', async ({ app }) => {
  const { button } = battleScreen(app.page);
  await button('Scenario').click();
  await button('River crossing').click();
  await button('Units').click();
  await app.page.keyboard.press('n');
  await shoot(app.page, 'scenario');
});
