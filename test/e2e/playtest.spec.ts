import type { Page } from '@playwright/test';
import { type App, expect, test } from './support';
import { battleScreen, writeSkirmish } from './support/battle';

async function runPlaytest(app: App, games: number): Promise<void> {
  const { button } = battleScreen(app.page);
  await app.openFile(writeSkirmish(app));
  await button('Playtest').click();
  await app.page.getByRole('spinbutton', { name: 'Battles' }).fill(String(games));
  await button('Run the playtest').click();
}

const dialogOf = (page: Page) => page.getByRole('dialog', { name: 'Playtest: Skirmish' });

test('a playtest charts its battles, and one of them opens for redo to step through', async ({
  app,
}) => {
  const { button, status } = battleScreen(app.page);
  const dialog = dialogOf(app.page);
  await runPlaytest(app, 24);
  await expect(dialog).toContainText('Played 24 battles from seed 1.');
  await expect(dialog.getByRole('table', { name: 'Win rates' })).toContainText(/\d+ to \d+%/);
  await expect(dialog.getByRole('region', { name: 'Length in dice rolls' })).toBeVisible();
  await expect(dialog.getByRole('row', { name: /Grenadiers/ })).toContainText('of 6');
  await expect(dialog.getByRole('img', { name: /where units were destroyed/ })).toBeVisible();

  await button('A win for Blue').click();
  await expect(dialog).toBeHidden();
  await expect(status).toContainText('Turn 1 of 6');
  await expect(button('Undo')).toBeDisabled();
  while (await button('Redo').isEnabled()) await button('Redo').click();
  await expect(app.page.getByRole('dialog', { name: /Blue wins/ })).toBeVisible();
});

test('cancelling ends the workers and keeps the battles that were finished', async ({ app }) => {
  const dialog = dialogOf(app.page);
  await runPlaytest(app, 1_000_000);
  await expect(dialog.getByRole('progressbar')).toBeVisible();
  await expect(dialog.getByRole('table', { name: 'Win rates' })).toBeVisible();
  await dialog.getByRole('button', { name: 'Cancel' }).click();
  await expect(dialog).toContainText(/Cancelled after \d+ of 1000000 battles/);
  await expect(dialog.getByRole('table', { name: 'Win rates' })).toBeVisible();
  await expect.poll(() => app.page.workers().length).toBe(0);
});
