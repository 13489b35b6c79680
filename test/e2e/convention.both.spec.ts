import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support';
import { battleScreen, openSkirmish, readJson, startSkirmish } from './support/battle';
import { chooseInGameMenu, openPlayerScreen, tapPlayerScreens } from './support/convention';
import { DesktopApp } from './support/desktopApp';

test('the player screen follows play, comes back when reopened, and is sent no plot', async ({
  app,
}) => {
  const { page } = app;
  const heard = await tapPlayerScreens(page);
  const host = await openSkirmish(app);
  let window = await openPlayerScreen(page);
  let room = battleScreen(window);
  const expectUnit = (square: string, name: string) =>
    expect(room.square(square)).toHaveAttribute('aria-label', new RegExp(name));
  await expect(room.status).toContainText('Blue to act');

  await host.click('E6', 'E3');
  await expect(room.square('E6')).not.toHaveAttribute('aria-label', /Hussars/);
  await expect(room.log).toContainText('Grenadiers struck back at Hussars');
  await expect(window.getByRole('region', { name: 'Last roll' })).toContainText('Hussars attacked');
  await host.button('Undo').click();
  await expectUnit('E6', 'Hussars');
  await expect(room.log).not.toContainText('Hussars');
  await expect(window.getByRole('button')).toHaveCount(0);

  await host.click('H8');
  await page.keyboard.press('p');
  await host.click('G3');
  await expect(room.log).toContainText('Howitzers planned fire in secret.');
  await expect(host.square('G3')).not.toHaveAccessibleName(/fire planned/);
  await page.getByLabel('Peek at Blue’s').check();
  await expect(host.square('G3')).toHaveAccessibleName(/fire planned/);

  await window.close();
  await host.button('End turn').click();
  await expect(page.getByLabel('Peek at Red’s')).not.toBeChecked();
  await page.getByLabel('Peek at Red’s').check();
  await expect(host.square('G3')).not.toHaveAccessibleName(/fire planned/);
  await expect(host.log).not.toContainText('G3');

  window = await openPlayerScreen(page, 'rosters');
  room = battleScreen(window);
  await expect(room.status).toContainText('Red to act');
  await expect(window.getByRole('region', { name: 'Red roster' })).toContainText('Militia');
  expect(heard.join()).toContain('planned fire in secret');
  expect(heard.join()).not.toMatch(/G3|generator|patches/);

  await host.button('End turn').click();
  await expect(room.log).toContainText('G3');
  expect(heard.join()).toContain('G3');
  await Promise.all([window.waitForEvent('close'), chooseInGameMenu(page, 'Close the player')]);
});

test('one step keeps the game in a file and lays the table out for the next group', async ({
  app,
  folder,
}) => {
  const { page } = app;
  const { click, log, square, button } = await startSkirmish(app);
  await click('E6', 'E3');
  await expect(log).toContainText('Hussars moved to E4');

  await page.getByRole('button', { name: 'Game', exact: true }).click();
  await expect(page.getByRole('menuitem').first()).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('menu')).toBeHidden();

  const download = app instanceof DesktopApp ? null : page.waitForEvent('download');
  await chooseInGameMenu(page, 'next group');
  await expect(page.getByText(/Ready for the next group.* as Skirmish 20/)).toBeVisible();
  await expect(square('E6')).toHaveAccessibleName(/Hussars, 5 of 5 SP/);
  await expect(button('Undo')).toBeDisabled();

  const shelf = join(folder, 'Sandtable battles');
  const path = download ? await (await download).path() : join(shelf, readdirSync(shelf)[0]);
  expect(readJson(path)).toMatchObject({ kind: 'battle', cursor: 2 });
  await app.openFile(path);
  await expect(log).toContainText('Hussars moved to E4');
});
