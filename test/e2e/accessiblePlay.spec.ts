import { expect, test } from './support';
import { expectAccessible } from './support/axe';
import { battleScreen, shipped, writeSkirmish } from './support/battle';

test.use({ cardMaps: true });

test('axe finds nothing serious from Home to the result', async ({ app }) => {
  const { page } = app;
  const { button, click, square } = battleScreen(page);
  const check = (screen: string) => expectAccessible(page, screen);
  await button(/First clash/).click();
  await click('D6', 'D4', 'D3');
  await check('The lesson, with a roll in the tray');
  await button('Home').click();
  await check('Home');
  await button(/Quick battle/).click();
  await page.getByRole('gridcell', { name: /Blue/ }).first().hover();
  await check('Muster');

  await app.openFile(writeSkirmish(app, { turnLimit: 1 }));
  await button('Start the battle').click();
  await expect(page.getByRole('alertdialog')).toBeVisible();
  await check('A question');
  await button('Discard').click();
  await page.getByLabel('Speed').selectOption('fast');
  await page.getByRole('tab', { name: 'Units' }).click();
  await button('Hint').click();
  await square('E3').hover();
  await check('A hint, the odds and the units');
  await button('Real dice').click();
  await page.getByRole('tab', { name: 'Briefing' }).click();
  await button('No, thanks').click();
  await click('E6', 'E3');
  await page.keyboard.type('667');
  await check('Real dice and the briefing');
  await button('App rolls').click();
  await page.keyboard.press('?');
  await check('Keys');
  await button('Close').click();
  await button('End turn').click();
  await expect(button('Look over the field')).toBeVisible();
  await check('The result');
});

test('axe finds nothing serious as a party fights flyers in a phased turn', async ({ app }) => {
  const { page } = app;
  const { button, click, start, tray } = battleScreen(page);
  const check = (screen: string) => expectAccessible(page, screen);
  const units = [
    { id: 'party', name: 'Party', type: 'party', side: 0, at: 'B2', facing: 'north' },
    { id: 'goblins', name: 'Goblins', type: 'goblins', side: 1, at: 'B1', facing: 'south' },
  ];
  const board = { columns: 4, rows: 4, terrain: {} };
  const { ruleset } = shipped('scenarios/barrow');
  const goblins = ruleset.unitTypes.find(({ id }: { id: string }) => id === 'goblins');
  goblins.party.members[0].flying = true;
  // The quicker unit declares last.
  goblins.initiative = 5;
  await app.openFile(writeSkirmish(app, { ruleset, units, board }));
  await page.getByLabel('Turn sequence').selectOption({ label: 'Phased' });
  await start();
  await click('B1');
  await expect(page.getByRole('dialog')).toContainText('Only ranged attacks and spells reach');
  await check('The round planner');
  await button('Declare').click();
  await page.keyboard.press('e');
  await expect(tray).toContainText(/At most \d+ can reach the flyers/);
  await check('A party, the timeline and a round in the tray');

  await page.keyboard.press('y');
  await check('Tending a party');
  await button('Add a member').click();
  await check('A new member');
  await button('Cancel').click();
  const path = await app.saveAs('Heroes', () => button('Save party…').click());
  await app.openFile(path, () => button('Bring in a party…').click());
  await expect(page.getByRole('dialog', { name: /^Bring in/ })).toBeVisible();
  await check('Bringing in a party');
});
