import { expect, test } from './support';
import { openSkirmish, startSkirmish } from './support/battle';

const units = [
  { id: 'hussars', name: 'Hussars', type: 'cavalry', side: 0, at: 'E7', facing: 'north' },
  {
    id: 'militia',
    name: 'Militia',
    type: 'line-infantry',
    side: 1,
    at: 'E4',
    facing: 'south',
    concealed: 'hidden',
  },
];

test('a unit runs into a hidden enemy, and undo warns that it has been seen', async ({ app }) => {
  const { click, button, square, log } = await startSkirmish(app, {
    changes: { units, sight: 1 },
    red: 'veteran',
  });
  await expect(square('E4')).not.toHaveAccessibleName(/Militia/);
  await click('E7', 'E4', 'E4');
  await expect(log).toContainText('Militia came into view at E4.');
  await expect(square('E5')).toHaveAccessibleName(/Hussars/);

  await button('Undo').click();
  await expect(app.page.getByRole('alertdialog')).toContainText('Militia came into view');
  await button('Play on').click();
  await expect(square('E4')).toHaveAccessibleName(/Militia/);
  await button('Undo').click();
  await button('Undo anyway').click();
  await expect(square('E7')).toHaveAccessibleName(/Hussars/);
  await expect(square('E4')).not.toHaveAccessibleName(/Militia/);
});

test('between two people, the cursor and the camera are put away with the secrets', async ({
  app,
}) => {
  const { keyboard } = app.page;
  const { click, square, status } = await openSkirmish(app, { units, sight: 1, firstSide: 1 });
  const fitted = await square('E4').boundingBox();
  await keyboard.press('v');
  await app.page.getByRole('button', { name: 'Zoom in' }).click();
  await click('E4');
  await expect(square('E4')).toBeFocused();
  await expect.poll(() => square('E4').boundingBox()).not.toEqual(fitted);

  await keyboard.press('d');
  await keyboard.press('e');
  await expect(status.first()).toContainText('Blue to act. Select a unit, or peek');
  await expect(square('E4')).not.toBeFocused();
  await expect(app.page.locator('[role=gridcell]:hover')).toHaveCSS('box-shadow', 'none');
  await expect.poll(() => square('E4').boundingBox()).toEqual(fitted);
  await keyboard.press('ArrowDown');
  await expect(square('A1')).toBeFocused();
});

test('between two people, a move outlasts the peek, and Print keeps each roster face down', async ({
  app,
}) => {
  const { page } = app;
  const changes = { units: [units[0], { ...units[1], concealed: 'blank' }], firstSide: 1 };
  const { click, button, square, log } = await openSkirmish(app, { ...changes, sight: 1 });
  await page.keyboard.press('v');
  await click('E4', 'E3');
  await page.keyboard.press('v');
  await expect(log).toContainText('E3');
  await expect(square('E3')).toHaveAccessibleName(/Blank base/i);

  await button('Print').click();
  await page.getByRole('radio', { name: /^Rosters/ }).check();
  const shown = page.getByRole('img', { name: /Roster/ });
  await expect(button('Show Roster: Red')).toBeVisible();
  await expect(shown).toHaveCount(0);
  await button('Show Roster: Blue').click();
  await expect(shown).toHaveAccessibleName('Page 1: Roster: Blue');
  await expect(shown.locator('canvas')).toBeVisible();
  await button('Show Roster: Red').click();
  await expect(shown).toHaveAccessibleName('Page 2: Roster: Red');
});
