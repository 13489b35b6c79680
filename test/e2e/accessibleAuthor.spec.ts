import { expect, test } from './support';
import { expectAccessible } from './support/axe';
import { writeSkirmish } from './support/battle';
import { workshopScreen } from './support/workshop';

const SECTIONS = 'General,Modifiers,Unit types,Terrain,Markers,Traits,Play,Charts,Points';
/** All below the Workshop's own bar, which is checked once. */
const SECTION = 'main > :not(header)';

test('axe finds nothing serious on an author’s way', async ({ app }) => {
  const { page } = app;
  const shop = workshopScreen(page);
  const settled = () => expect(page.getByText('Working out the odds…')).toBeHidden();
  async function checkPanels(kind: string, tabs: string[]): Promise<void> {
    for (const [at, name] of tabs.entries()) {
      await shop.odds.getByRole('tab', { name }).click();
      await settled();
      await expectAccessible(page, `${kind}: ${name}`, at === 0 ? SECTION : `${SECTION} aside`);
    }
  }

  await shop.button('Workshop').click();
  await shop.button('Import a table').waitFor();
  await expectAccessible(page, 'Start');

  await shop.paste('Target,Result\n12,1 SP + Shaken\n6,Retire\n');
  await shop.dialog.getByRole('alert').waitFor();
  await expectAccessible(page, 'Import');
  await shop.dialog.getByRole('checkbox', { name: 'Shaken' }).check();
  await shop.button('Replace Melee').click();
  await expectAccessible(page, 'Bars', 'header');
  await checkPanels('Groups', ['Heat map', 'Duel', 'Spread', 'Chances']);

  // Its other panels are those of a groups table.
  await shop.button(/^Fall of shot/).click();
  await checkPanels('Look-up', ['Chances']);
  await shop.choose('Add table', 'One roll');
  await checkPanels('One roll', ['Damage', 'Fights', 'Dice', 'Rows']);

  await shop.button('Procedures').click();
  await shop.button(/^Symbol dice/).click();
  await checkPanels('Procedure', ['Chances', 'By step', 'Sample']);
  // With a slip marked, and its list of names open.
  const times = shop.step(4).getByLabel('Times');
  await times.fill('sw');
  await page.getByRole('listbox').waitFor();
  await expectAccessible(page, 'Formula', `${SECTION} ol`);
  await times.press('Enter');
  await shop.button('Dice').click();
  await expectAccessible(page, 'Dice', SECTION);

  for (const name of SECTIONS.split(',')) {
    await shop.button(name).click();
    await settled();
    await expectAccessible(page, name, SECTION);
  }

  // With everything unfolded, and a warning on show.
  await shop.button('Movement').click();
  await page.getByLabel('Units have a facing').uncheck();
  await expect(page.getByText(/^With no facing, no unit has a flank/)).toBeVisible();
  await expect(page.getByRole('img', { name: 'A unit controls 6 of 6 neighbours' })).toBeVisible();
  await page.getByLabel('A unit that cannot fall back').selectOption({ index: 3 });
  for (const fold of await page.locator('summary').all()) await fold.press('Enter');
  await expect(page.getByLabel('Friends in one square')).toBeVisible();
  await expectAccessible(page, 'Movement', SECTION);

  await app.openFile(writeSkirmish(app), () => shop.choose('Playtest', 'A scenario from a file…'));
  await page.getByRole('spinbutton', { name: 'Battles' }).fill('2');
  await shop.button('Run the playtest').click();
  await expect(shop.dialog).toContainText('Played 2 battles');
  await expectAccessible(page, 'Playtest');
});
