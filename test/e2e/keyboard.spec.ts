import type { Locator } from '@playwright/test';
import { expect, test } from './support';
import { battleScreen, writeSkirmish } from './support/battle';

/** More stops than any screen has, so that a trap fails the test. */
const MOST_TABS = 40;

test('a whole battle is played by keyboard, from Home to the result', async ({ app }) => {
  const { page } = app;
  const { button, square, typeDice, log, odds, status } = battleScreen(page);
  const field = page.getByRole('group', { name: 'The field' });
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const tabTo = async (target: Locator) => {
    for (let tabs = 0; tabs < MOST_TABS; tabs++) {
      if (await target.evaluate((element) => element.matches(':focus'))) return;
      await press('Tab');
    }
    await expect(target).toBeFocused();
  };
  const use = async (target: Locator) => {
    await tabTo(target);
    await press('Enter');
  };

  const path = writeSkirmish(app, {
    board: { columns: 4, rows: 6, terrain: {} },
    sides: [
      { name: 'Blue', edge: 'south', zone: ['A6', 'B6'] },
      { name: 'Red', edge: 'north' },
    ],
    units: [
      { id: 'hussars', name: 'Hussars', type: 'cavalry', side: 0, at: 'A6', facing: 'north' },
      { id: 'militia', name: 'Militia', type: 'line-infantry', side: 1, at: 'B1', facing: 'south' },
    ],
  });
  await app.openFile(path, () => use(button('Open')));
  await expect(page.getByRole('heading', { name: 'Skirmish' })).toBeFocused();
  await tabTo(page.getByLabel('Who commands Red'));
  await press('Home');
  await tabTo(square('A1'));
  await press(...Array<string>(5).fill('ArrowDown'), 'Enter', 'ArrowRight', 'Enter');
  await use(button('Start the battle'));

  // The board has the keys at the start, and gets them back when a button goes away.
  await expect(field).toBeFocused();
  await press('n', 'ArrowUp', 'ArrowUp', 'Enter');
  await use(button('Done'));
  await expect(log).toContainText('Hussars moved to B4.');
  await expect(field).toBeFocused();
  await press('ArrowUp');
  await expect(square('B4')).toBeFocused();
  await press('e');
  await expect(status).toContainText('Red to act');
  await press('e');

  await use(button('Real dice'));
  await press('n', 't');
  await expect(odds).toContainText('Hussars → Militia');
  await press('Enter');
  await typeDice('66666666', '1111', '111112', '111');
  await expect(page.getByRole('dialog', { name: 'Blue wins' })).toBeVisible();
  await press('Escape');
  await expect(page.locator('main :focus')).toBeVisible();
});
