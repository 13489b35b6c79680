import type { Page } from '@playwright/test';
import { expect, test } from './support';
import { battleScreen, writeSkirmish } from './support/battle';
import { chooseInGameMenu } from './support/convention';

const dialogOf = (page: Page) => page.getByRole('dialog', { name: 'Playtest: Skirmish' });

test('a playtest is cancelled, run again and charted, and a battle opens for redo', async ({
  app,
}) => {
  const { button, status } = battleScreen(app.page);
  const dialog = dialogOf(app.page);
  async function run(games: number) {
    await app.page.getByRole('spinbutton', { name: 'Battles' }).fill(String(games));
    await dialog.getByRole('button', { name: /^Run/ }).click();
  }
  await app.openFile(writeSkirmish(app, { turnLimit: 3 }));
  await button('Playtest').click();

  await test.step('cancelling ends the workers and keeps the battles that were finished', async () => {
    await run(1_000_000);
    await expect(dialog.getByRole('progressbar')).toBeVisible();
    await expect(dialog.getByRole('table', { name: 'Win rates' })).toBeVisible();
    await dialog.getByRole('button', { name: 'Cancel' }).click();
    await expect(dialog).toContainText(/Cancelled after \d+ of 1000000 battles/);
    await expect(dialog.getByRole('table', { name: 'Win rates' })).toBeVisible();
    await expect.poll(() => app.page.workers().length).toBe(0);
  });

  await run(12);
  await expect(dialog).toContainText('Played 12 battles from seed 1.');
  await expect(dialog.getByRole('table', { name: 'Win rates' })).toContainText(/\d+ to \d+%/);
  await expect(dialog.getByRole('region', { name: 'Length in dice rolls' })).toBeVisible();
  await expect(dialog.getByRole('row', { name: /Grenadiers/ })).toContainText('of 6');
  await expect(dialog.getByRole('img', { name: /where units were destroyed/ })).toBeVisible();

  await button('A win for Blue').click();
  await expect(dialog).toBeHidden();
  await expect(status).toContainText('Turn 1 of 3');
  await expect(button('Undo')).toBeDisabled();
  while (await button('Redo').isEnabled()) await button('Redo').click();
  await expect(app.page.getByRole('dialog', { name: /Blue wins/ })).toBeVisible();
});

test('a playtest’s battle is replayed and branched, and its set-up is there to go back to', async ({
  app,
}) => {
  const { page } = app;
  const { button, status, square, click } = battleScreen(page);
  const sides = [
    { name: 'Blue', edge: 'south', zone: ['B6', 'B7'] },
    { name: 'Red', edge: 'north' },
  ];
  await app.openFile(writeSkirmish(app, { sides }));
  await click('B6', 'B7');
  await page.getByLabel('Temperament of Red').selectOption('rash');
  await button('Playtest').click();
  await page.getByRole('spinbutton', { name: 'Battles' }).fill('2');
  await button('Run the playtest').dblclick();
  await expect(dialogOf(page)).toContainText('Played 2 battles');
  await dialogOf(page).getByRole('button', { name: 'Open' }).click();

  await chooseInGameMenu(page, 'Battle report');
  await expect(page.getByRole('document', { name: 'Battle report' })).toContainText(
    /It ended on turn/,
  );
  await button('Replay').click();
  await button('On one action').dblclick();
  await expect(page.getByRole('slider')).toHaveValue('2');
  await button('Branch from here').dblclick();
  await button('Only watch').click();
  await expect(status).toContainText('paused');
  await chooseInGameMenu(page, 'Replay');
  await button('Branch from here').click();
  await page.getByRole('dialog').getByRole('button', { name: /Blue/ }).click();
  await expect(button('End turn')).toBeEnabled();

  await button('Set-up').click();
  await expect(square('B7')).toHaveAccessibleName(/Rifles/);
  await expect(page.getByLabel('Temperament of Red')).toHaveValue('rash');
  await chooseInGameMenu(page, 'last playtest');
  await expect(dialogOf(page)).toContainText('Played 2 battles');
});
