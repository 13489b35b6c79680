import type { Page } from '@playwright/test';
import { expect, test } from './support';
import { battleScreen, readJson } from './support/battle';
import { printScreen } from './support/print';
import { workshopScreen } from './support/workshop';

function scenarioScreen(page: Page) {
  const screen = battleScreen(page);
  const parts = page.getByRole('navigation', { name: 'Parts of the scenario' });
  return {
    ...screen,
    field: (name: string) => page.getByLabel(name, { exact: true }),
    part: (name: string) => parts.getByRole('button', { name }).click(),
    drag: (from: string, to: string) => screen.square(from).dragTo(screen.square(to), { steps: 3 }),
    async begin() {
      await screen.button('Scenario').click();
      await screen.button(/An empty board/).click();
      await expect(parts).toBeVisible();
    },
    async press(keys: string) {
      for (const key of keys.split(' ')) await page.keyboard.press(key);
    },
  };
}

test('a scenario is built from an empty board, saved, reopened, played and sent to Print', async ({
  app,
}) => {
  const { begin, button, click, drag, field, part } = scenarioScreen(app.page);
  await begin();
  await button('River').click();
  await drag('A4', 'H4');
  await button('Road').click();
  await button('Line').click();
  await click('C1', 'C8');
  await field('Size of a square').fill('10 cm');
  await part('Units');
  await button(/^Knights/).click();
  await click('C7');
  await button('Red').click();
  await button(/^Archers/).click();
  await click('F1');
  await drag('F1', 'C2');
  await field('Name').fill('Łucznicy');
  await part('Objectives');
  await click('C4');
  await part('Briefings');
  await field('Name of the scenario').fill('The bridge');
  await field('First to act').selectOption('Blue');
  await field('Briefing for Blue').fill('Cross before dusk.');

  const path = await app.saveAs('bridge');
  expect(readJson(path)).toMatchObject({
    name: 'The bridge',
    sides: [{ briefing: 'Cross before dusk.' }, {}],
    units: [{}, { name: 'Łucznicy' }],
    board: {
      squareInches: expect.closeTo(10 / 2.54),
      terrain: { B4: 'river', C4: 'bridge', C5: 'road' },
    },
  });
  await app.restart();
  await app.openFile(path);

  const { page } = app;
  const battle = battleScreen(page);
  await battle.button('Edit').click();
  await expect(page).toHaveTitle(/bridge\.sandtable/);
  await battle.button('Play').click();
  await battle.start();
  await battle.click('C7', 'C4', 'C4');
  await expect(battle.square('C4')).toHaveAccessibleName(/Bridge, Blue Knights.*held by Blue/);

  await battle.button('Scenario').click();
  await printScreen(page).button('Print').click();
  await expect(printScreen(page).source).toHaveValue('scenario');
});

test('keys alone paint and place, a stroke is one undo, and an unfinished draft reopens', async ({
  app,
}) => {
  const { page } = app;
  const { begin, button, field, press, square } = scenarioScreen(page);
  await begin();
  await press('g ] Shift+ArrowRight');
  await page.keyboard.down('Shift');
  await press('ArrowDown ArrowDown');
  await page.keyboard.up('Shift');
  await expect(square('B3')).toHaveAccessibleName('B3, Wood');
  await press('ControlOrMeta+z');
  await expect(square('B2')).toHaveAccessibleName('B2, Open');
  await expect(square('B1')).toHaveAccessibleName('B1, Wood');

  await press('2 ] Enter Shift+ArrowRight c F2');
  await page.keyboard.type('Guards');
  await expect(square('B2')).toHaveAccessibleName('B2, Open, Blue Guards facing east');
  await field('Arrives on turn').fill('12');
  await expect(field('Arrives on turn')).toHaveAccessibleDescription(/Turn 12 never comes/);
  await button('Play').click();
  await expect(page.getByRole('alertdialog')).toContainText('Red has no units');
  await button('OK').click();

  const path = await app.saveAs('unfinished');
  await button('Home').click();
  await app.openFile(path);
  await expect(button('2 problems')).toBeVisible();
  await expect(button('Undo')).toBeDisabled();
});

test('an army list is corrected before it is added, and shrinking names whom it moves', async ({
  app,
}) => {
  const { page } = app;
  const { begin, button, field, part, square } = scenarioScreen(page);
  await begin();
  await part('Armies');
  await button('Import a list…').first().click();
  await field('Paste cells here').fill('Qty,Unit,Grit,Move,T,Morale\n2,Pikes,9,12,5,3+');
  await field('Grit holds').selectOption('SP');
  await page.getByLabel('Keep T as a stat').check();
  await expect(page.getByRole('region', { name: 'As read' })).toContainText(/Morale\s*T\s*Points/);
  await field('Bare moves and ranges').selectOption('In inches');
  await field('3+ is Morale').fill('7');
  await button('Add 2 units').click();
  await field('Budget').first().fill('1');
  await expect(page.getByRole('region', { name: 'Army of Blue' })).toContainText('over budget');

  await part('Terrain');
  await button('Resize…').click();
  await field('Rows').fill('6');
  await expect(page.getByRole('dialog')).toContainText('Pikes 1, from D8 to D6');
  await button('Resize and move them').click();
  await expect(square('E6')).toHaveAccessibleName(/Blue Pikes 2/);
  const { ruleset } = readJson(await app.saveAs('pikes'));
  expect(ruleset.unitTypes.at(-1)).toMatchObject({
    name: 'Pikes',
    sp: 9,
    move: 4,
    morale: 7,
    stats: { t: 5 },
  });
});

test('other keyboards work, a typed square is saved, and a mended list keeps its columns', async ({
  app,
}) => {
  const { page } = app;
  const { begin, button, field, part, square } = scenarioScreen(page);
  const press = (key: string, code: string) => page.dispatchEvent('body', 'keydown', { key, code });
  await begin();
  await press('а', 'KeyF');
  await expect(button('Fill')).toHaveAttribute('aria-pressed', 'true');
  await press('ъ', 'BracketRight');
  await expect(button('Wood')).toHaveAttribute('aria-pressed', 'true');
  await press("'", 'Digit4');
  await workshopScreen(page).paste('Unit,SP,Clout,Squares\nKırmızı,4,9,B1\nPikes,5,7,C3');
  await field('Clout holds').selectOption('Melee');
  await field('Paste cells here').fill('Unit,SP,Clout,Squares\nKırmızı,4,8,B1\nPikes,5,7,C3');
  await expect(page.getByRole('region', { name: 'As read' })).toContainText(/Kırmızı\s*4\s*2\s*8/);
  await button('Add 2 units').click();

  await part('Units');
  await field('Find a unit type').fill('kirmizi');
  await expect(page.getByRole('group', { name: 'Unit types' }).getByRole('button')).toHaveText([
    /Kırmızı/,
  ]);
  await square('C3').click();
  // On the way to B2 the Pikes change places with the unit on B1, which must end where it was.
  await field('Square').fill('B1');
  await field('Square').fill('B2');
  const path = await app.saveAs('typed', () => field('Square').press('ControlOrMeta+s'));
  expect(readJson(path).units).toMatchObject([{ at: 'B1' }, { at: 'B2' }]);
});

test('keys alone paint hexes and turn a unit, and a change of grid is one undo', async ({
  app,
}) => {
  const { page } = app;
  const { button, press, square } = scenarioScreen(page);
  await button('Scenario').click();
  await button('Hexes in columns').click();
  await expect(page.getByRole('grid', { name: 'Board of hexes' })).toBeVisible();
  await button('Road').press('Enter');
  await press('g l Enter ArrowRight ArrowRight ArrowDown Enter');
  await expect(square('B1')).toHaveAccessibleName('B1, Road');

  await press('2 ] Enter Shift+ArrowRight');
  await expect(square('C2')).toHaveAccessibleName(/^C2, Road, Blue .* facing north-east$/);
  await press('Shift+End');
  await expect(square('C2')).toHaveAccessibleName(/facing south-west$/);

  await press('1');
  await button('Grid…').press('Enter');
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('radio', { name: /Four facings/ }).press('Space');
  await expect(dialog).toContainText('Road no longer joins B1 to C2.');
  await button('Change the grid').press('Enter');
  await expect(page.getByText('8 × 8 squares')).toBeVisible();
  await expect(square('C2')).toHaveAccessibleName(/^C2, Road, Blue .* facing west$/);

  await press('ControlOrMeta+z');
  await expect(page.getByText('8 × 8 hexes')).toBeVisible();
  await expect(square('C2')).toHaveAccessibleName(/facing south-west$/);
});
