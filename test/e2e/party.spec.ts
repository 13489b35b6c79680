import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type App, expect, test } from './support';
import { battleScreen, shipped } from './support/battle';

/** Opens the dungeon with the party and the goblins face to face, and nobody else in it. */
async function meetGoblins(
  app: App,
  { firstSide, denizens }: { firstSide: number; denizens: string },
) {
  const barrow = shipped('scenarios/barrow');
  const units = [
    { id: 'party', name: 'Party', type: 'party', side: 0, at: 'E5', facing: 'north' },
    { id: 'goblins', name: 'Goblins', type: 'goblins', side: 1, at: 'E4', facing: 'south' },
  ];
  const board = { columns: 9, rows: 8, terrain: {} };
  const path = join(app.folder, 'goblins.sandtable');
  writeFileSync(path, JSON.stringify({ ...barrow, board, units, firstSide, objectives: [] }));
  await app.openFile(path);
  await app.page.getByLabel('Who commands Delvers').selectOption('person');
  await app.page.getByLabel('Who commands Denizens').selectOption(denizens);
  const screen = battleScreen(app.page);
  await screen.button('Start the battle').click();
  return screen;
}

test('a party fights as planned, and takes its wounds and spent dice to the next fight', async ({
  app,
}) => {
  const { page } = app;
  const { button, click, typeDice, square } = await meetGoblins(app, {
    firstSide: 0,
    denizens: 'person',
  });
  await button('Real dice').click();
  await click('E5', 'E4');
  const ours = page.getByRole('dialog').getByRole('region', { name: 'Party' });
  await ours.getByLabel('What Wizard does').selectOption('Casts 2 magic dice');
  await ours.getByLabel('What Cleric does').selectOption('Something else');
  await ours.getByLabel('Advantage for Thief').selectOption('Advantage');
  await ours.getByLabel('Place of Goblin 5 among the targets').selectOption('1');
  // Fighter 11.5, Thief 12.5 and the spell 40.
  await expect(ours).toContainText('64 AP');
  await page.keyboard.press('Enter');
  // 8 damage fells a goblin, loses 2 and fells another. The goblins' 20 AP deal 5 on a 3.
  await typeDice('1', '3');
  await expect(page.getByRole('region', { name: 'Dice tray' })).toContainText(
    /Goblin 5\s+takes 3 and falls/,
  );
  await expect(square('E4')).toHaveAccessibleName(/9 of 15 HP/);

  await square('E5').click();
  await page.keyboard.press('y');
  await page.getByLabel('HP to hurt or heal Fighter by').fill('2');
  await button('Heal: Fighter').click();
  await button('Add a member').click();
  const damage = page.getByRole('textbox', { name: 'Damage' });
  await damage.fill('1d6, 2x');
  await button('Add to the party').click();
  await expect(damage).toHaveAccessibleDescription(/2x/);
  await damage.fill('1d6, 1d4');
  await page.keyboard.press('Enter');
  const path = await app.saveAs('Heroes', () => button('Save party…').click());

  await app.restart();
  await app.openFile(path);
  const arrival = app.page.getByRole('dialog', { name: 'Bring in Party' });
  await expect(arrival.getByRole('img', { name: '7 of 10 HP' })).toBeVisible();
  await expect(arrival.getByRole('img', { name: '1 of 3 magic dice' })).toBeVisible();
  await app.page.keyboard.press('Enter');
  const next = battleScreen(app.page);
  await next.button('Start the battle').click();
  await next.button('Discard').click();
  // The 28 that it set out with, less 5, with 2 healed and a newcomer's 4.
  await expect(next.square('E8')).toHaveAccessibleName(/Delvers Party, 29 of/);
  await next.click('E8');
  await expect(app.page.getByRole('img', { name: '1 of 3 magic dice' })).toBeVisible();
});

test('when the computer attacks a party, the player plans for that party alone', async ({
  app,
}) => {
  const { page } = app;
  const { log } = await meetGoblins(app, { firstSide: 1, denizens: 'recruit' });
  const planner = page.getByRole('dialog', { name: 'Melee: Goblins → Party' });
  await planner.getByLabel('What Wizard does').selectOption('Casts 3 magic dice');
  await expect(planner.getByRole('region', { name: 'Goblins' }).getByRole('combobox')).toHaveCount(
    0,
  );
  await planner.getByRole('button', { name: 'Roll' }).click();
  await expect(log).toContainText(/Wizard.*3 magic dice/);
});
