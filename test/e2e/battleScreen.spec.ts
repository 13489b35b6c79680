import type { Page } from '@playwright/test';
import { expect, test } from './support';
import { battleScreen, openSkirmish } from './support/battle';

/** Presses the key at a place on the keyboard, where some other layout has this character. */
async function pressOn(page: Page, code: string, key: string) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Input.dispatchKeyEvent', { type: 'keyDown', code, key, text: key });
  await devTools.send('Input.dispatchKeyEvent', { type: 'keyUp', code, key });
}

test('a slip of the hand, or another keyboard layout, costs nobody a go', async ({ app }) => {
  const { page } = app;
  const { click, typeDice, button, status, tray, log } = await openSkirmish(app);
  await click('H8');
  await page.keyboard.press('p');
  await click('H2');
  await button('End turn').dblclick();
  await page.keyboard.press('Enter');
  await expect(status).toContainText('Turn 1 of 6 · Red to act');

  await button('Real dice').click();
  await button('End turn').click();
  await click('A1');
  await pressOn(page, 'Digit3', '"');
  await expect(tray.getByRole('textbox')).toHaveValue('3');
  await typeDice('', '333333111', '222');
  await page.keyboard.press('Enter');
  await expect(status).toContainText('Turn 2 of 6 · Blue to act');
  const group = tray.getByRole('group', { name: /^Group/ }).getByRole('img');
  const tops = await group.evaluateAll((dice) => dice.map((die) => die.getBoundingClientRect().y));
  expect(tops.length).toBeGreaterThanOrEqual(6);
  expect(new Set(tops).size).toBe(1);
  const overhang = (table: Element) => table.clientWidth - table.parentElement!.clientWidth;
  expect(await tray.getByRole('table').evaluate(overhang)).toBeLessThanOrEqual(0);
  const pool = tray.getByRole('group', { name: 'Attack' }).getByRole('img');
  const lines = await pool.evaluateAll((dice) => dice.map((die) => die.getBoundingClientRect().y));
  expect(lines.at(-1), 'no die of the nine is left on a line by itself').toBe(lines.at(-2));

  await click('E6', 'F6');
  await button('Home').click();
  await button('Battle').click();
  await pressOn(page, 'KeyE', 'у');
  await expect(log).toContainText('Hussars moved to F6.');
  await expect(status).toContainText('Turn 2 of 6 · Red to act');
});

test('the board has the room, and folded panels hide nothing that is owed', async ({ app }) => {
  const { page } = app;
  const long = 'The Combined Imperial and Royal Army of the Upper Danube';
  const commands = [{ id: 'left', name: 'Left wing', briefing: 'Seize the ford.' }];
  const sides = [
    { name: `Blue ${long}`.slice(0, 56), edge: 'south', commands },
    { name: `Red ${long}`.slice(0, 56), edge: 'north' },
  ];
  const board = { columns: 12, rows: 10, terrain: {} };
  const { click, square, button, tray, log } = await openSkirmish(app, { sides, board });
  const squareWidth = async () => (await square('A1').boundingBox())!.width;
  const peek = page.getByLabel('Peek at');
  await expect(peek).toBeInViewport({ ratio: 1 });
  expect((await page.getByRole('tabpanel').boundingBox())!.height).toBeGreaterThan(150);
  await page.getByRole('tab', { name: 'Briefing' }).click();
  await expect(page.getByRole('tabpanel')).not.toContainText('Seize the ford.');
  await peek.check();
  await expect(page.getByRole('tabpanel')).toContainText('Seize the ford.');
  await page.getByRole('tab', { name: 'Log' }).click();

  await page.setViewportSize({ width: 1440, height: 900 });
  await expect.poll(squareWidth).toBeGreaterThanOrEqual(72);
  await page.setViewportSize({ width: 1024, height: 768 });
  await expect(log).toBeHidden();
  await expect.poll(squareWidth).toBeGreaterThanOrEqual(56);

  await button('Real dice').click();
  await page.keyboard.press('f');
  await expect(tray).toBeHidden();
  await click('B6');
  await button('Shoot').click();
  await click('B3');
  await expect(tray.getByRole('textbox')).toBeFocused();
  await page.keyboard.type('rr');
  await expect(tray).toBeHidden();

  await app.restart();
  const again = battleScreen(app.page);
  await again.button('Continue').click();
  await expect(again.button('Odds and dice panel')).toHaveAttribute('aria-expanded', 'false');
  await again.button('Unit and log panel').press('Enter');
  await expect(again.log).toContainText('Rifles shot at Militia');
});
