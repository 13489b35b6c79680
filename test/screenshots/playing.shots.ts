import { test } from '../e2e/support';
import { battleScreen } from '../e2e/support/battle';
import { openPlayed, shoot } from './shoot';

test('battle', async ({ app }) => {
  const { page } = app;
  const { status, odds, button } = battleScreen(page);
  await openPlayed(app, 'river-crossing', '--seed', '4');
  const midTurn = /Turn 3 .*: [3-8] have/;
  while (!midTurn.test(await status.innerText())) await button('Undo').click();
  for (let tries = 0; tries < 8 && !(await odds.isVisible()); tries++) {
    await page.keyboard.type('nt');
  }
  await shoot(page, 'battle');
});

test('muster', async ({ app }) => {
  await battleScreen(app.page)
    .button(/River crossing/)
    .click();
  await shoot(app.page, 'muster');
});
