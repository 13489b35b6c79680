import { readPdf } from '../print/readPdf';
import { expect, test } from './support';
import { openSkirmish } from './support/battle';
import { exported } from './support/print';
import { workshopScreen } from './support/workshop';

test('hit and save goes from its pattern to the odds, a battle and the sheet', async ({ app }) => {
  const { page } = app;
  const battle = await openSkirmish(app);
  const shop = workshopScreen(page);
  await shop.start(/^Take the rules of this battle/);

  await test.step('a changed number changes the odds', async () => {
    await shop.button('Procedures').click();
    await shop.button(/^Hit and save/).click();
    await shop.odds.getByLabel('Attacker: Attack').fill('1');
    const loss = shop.odds.getByRole('row', { name: /^1 SP/ });
    await expect(loss).toContainText('25.0%');
    await shop.step(4).getByLabel('At least').fill('6');
    await expect(loss).toHaveText(/25\.0%\s*41\.7%\s*\+16\.7/);
  });

  await test.step('a slip shows at its step, and a renaming follows through formulas', async () => {
    const times = shop.step(5).getByLabel('Times');
    await times.fill('hits - sav');
    await expect(times).toHaveAccessibleDescription(/Nothing is called "sav"/);
    await expect(shop.step(5).locator('mark')).toHaveText('sav');
    await times.press('Enter');
    await shop.step(4).getByLabel('Called').fill('dodged');
    await expect(times).toHaveValue('hits - dodged');
  });

  await test.step('a long name is shown whole beside its sample dice', async () => {
    await shop.step(1).getByLabel('Called').fill('musket shots at long range');
    await shop.odds.getByRole('tab', { name: 'Sample' }).click();
    const name = shop.odds.getByText('Musket shots at long range', { exact: true });
    expect(await name.evaluate((label) => label.scrollWidth - label.clientWidth)).toBe(0);
  });

  await test.step('it is fought with typed dice', async () => {
    await shop.choose('Use for', 'Every shooting attack');
    await shop.button('Apply to battle').click();
    await battle.button('Real dice').click();
    await battle.click('B6', 'B3');
    // Three hits, of which only the 6 is now saved.
    await battle.typeDice('65433221111', '654');
    await expect(battle.square('B3')).toHaveAccessibleName(/Militia.*4 of 6 SP/);
  });

  await test.step('it is printed', async () => {
    await shop.button('Workshop').click();
    await shop.button('Print procedure').click();
    const pages = await readPdf(await exported(app, 'sheet.pdf', 'Export PDF'));
    expect(pages.map(({ text }) => text).join(' ')).toMatch(
      /Volley.*reaches the attacker’s To hit.*6 or more.*dodged/s,
    );
  });
});
