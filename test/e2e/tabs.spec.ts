import type { Page } from '@playwright/test';
import { expect, test } from './support';
import { battleScreen, openSkirmish, startSkirmish, writeSkirmish } from './support/battle';
import { crashPage } from './support/browserApp';
import { openPlayerScreen } from './support/convention';

/** A test goes on far sooner after its last click than a person, or a crash, would. */
const finishWrites = (page: Page) => page.waitForTimeout(500);

test('each tab gets its own battle back, and Home offers those of lost tabs', async ({ app }) => {
  const first = app.page;
  first.on('dialog', (dialog) => void dialog.accept());
  const { button, status } = await startSkirmish(app, { changes: { name: 'Ligny' } });
  await button('End turn').click();
  await app.launch();
  const other = await startSkirmish(app, { changes: { name: 'Wavre' } });
  await other.button('End turn').click();
  await finishWrites(app.page);

  await first.reload();
  const last = first.getByRole('region', { name: 'Last battle' });
  const unsaved = first.getByRole('region', { name: 'Unsaved work' });
  await expect(last).toContainText('Ligny');
  await expect(unsaved).toBeHidden();

  await app.page.close();
  await first.reload();
  await expect(last).toContainText('Ligny');
  await first.evaluate(`window.clicks = 0; document.addEventListener('click', () => clicks++)`);
  await unsaved.getByRole('button', { name: /^Wavre/ }).dblclick();
  await expect(status).toContainText('Red to act');
  expect(await first.evaluate('clicks'), 'the second click misses the new screen').toBe(1);
  await button('Home').click();
  await button('Discard Ligny').click();
  await button('Discard').click();
  await finishWrites(first);
  await first.reload();
  await expect(last).toContainText('Wavre');
  await expect(unsaved).toBeHidden();
});

test('the player screen says when its host crashes, and follows the next', async ({ app }) => {
  const { button } = await openSkirmish(app);
  await button('End turn').click();
  const window = await openPlayerScreen(app.page, 'rosters');
  const { status } = battleScreen(window);
  await expect(status).toContainText('Red to act');
  await finishWrites(app.page);
  await crashPage(app.page);
  await expect(window.getByRole('alert')).toContainText('Waiting for the host');

  await app.launch();
  await expect(window.getByRole('alert')).toBeHidden();
  const host = battleScreen(app.page);
  await host.button('Continue').click();
  await host.button('End turn').click();
  await expect(status).toContainText('Blue to act');
});

test('a battle takes neither the name nor the recent place of its scenario', async ({ app }) => {
  const { button } = battleScreen(app.page);
  await app.openFile(writeSkirmish(app, { name: 'Another of that file name' }));
  await button('Start the battle').waitFor();
  await startSkirmish(app, { changes: { name: 'skirmish' } });
  await app.saveAs('battle', () => button('Save').dblclick());
  await button('Home').click();
  await expect(
    app.page.getByRole('region', { name: 'Recent files' }).getByRole('button'),
  ).toHaveText([/^skirmish 20[\d .-]+sandtable/, /^skirmish\.sandtable/, /^skirmish\.sandtable/]);
});
