import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readPdf } from '../print/readPdf';
import { expect, test } from './support';
import { battleScreen, openSkirmish } from './support/battle';
import { MELEE_CELLS, workshopScreen } from './support/workshop';

test('an edited target changes the odds, and then the result in battle', async ({ app }) => {
  const { page } = app;
  const battle = await openSkirmish(app);
  const shop = workshopScreen(page);
  await shop.start(/^Take the rules of this battle/);
  await shop.button(/^Ranged/).click();
  await page.getByLabel('Attack dice').fill('31');
  await expect(page.getByLabel('Attack dice')).toHaveAccessibleDescription('At most 30.');
  await page.getByLabel('Attack dice').fill('1');
  await page.getByLabel('Defence dice').fill('0');
  const retire = shop.odds.getByRole('row', { name: /^Retire/ });
  await expect(retire).toContainText('16.7%');

  await shop.type(4, 0, '4');
  await expect(retire).toHaveText(/16\.7%\s*50\.0%\s*\+33\.3/);

  await shop.button('Apply to battle').click();
  await expect(battle.log).toContainText('Standard rules (my copy)');
  await battle.button('Real dice').click();
  await battle.click('B6', 'B3');
  // One die showing 4 did nothing before the edit. Short rolls are accepted with a second Enter.
  await battle.typeDice('4\n', '1\n');
  await expect(battle.square('B2')).toHaveAccessibleName(/Militia/);
});

test('editing a table', async ({ app }) => {
  const shop = workshopScreen(app.page);
  await shop.start();

  await test.step('a table edits like a spreadsheet, and undo takes back whole entries', async () => {
    const { keyboard } = app.page;
    await shop.type(1, 0, '30\teliminated');
    await keyboard.press('ArrowDown');
    await keyboard.press('F2');
    await keyboard.type(' 2\nmistake');
    await keyboard.press('Escape');
    await shop.choose('Add effect', 'Disordered');
    const typed = ['30', 'Eliminated', '18', '1 SP + Retire 2', '12', '1 SP + Disordered'];
    await expect(shop.cells).toHaveText([...typed, '6', 'Disordered']);

    await shop.cell(4, 0).click();
    await shop.paste('Target\tResult\r\n8\tretreat\r\n3+\tRetire\r\n');
    await expect(shop.cells).toHaveText([...typed, '8', 'Retreat', '3', 'Retire']);
    await keyboard.press('ControlOrMeta+z');
    await expect(shop.cells).toHaveText([...typed, '6', 'Disordered']);
    await keyboard.press('ControlOrMeta+Shift+z');
    await expect(shop.cells).toHaveCount(10);

    await shop.button('Terrain').click();
    while (await shop.button('Undo').isEnabled()) await shop.button('Undo').click();
    await expect(shop.cells).toHaveText(MELEE_CELLS);
  });

  await test.step('typing in a field is one step of undo', async () => {
    const name = app.page.getByLabel('Name', { exact: true });
    await name.press('End');
    await app.page.clock.install();
    await app.page.clock.pauseAt(Date.now() + 60_000);
    await name.pressSequentially(' at night');
    await name.press('ControlOrMeta+z');
    await expect(name).toHaveValue('Melee');
    await expect(shop.button('Undo')).toBeDisabled();
    await app.page.clock.resume();
  });

  await test.step('the heat map, the duel and the spread follow the table', async () => {
    for (const [row, tab] of ['Heat map', 'Duel', 'Spread'].entries()) {
      await shop.odds.getByRole('tab', { name: tab }).click();
      const answer = shop.odds.locator('[aria-busy="false"]');
      const before = await answer.textContent();
      await shop.type(row + 1, 0, String(11 - row));
      await expect(answer).not.toHaveText(before ?? '');
    }
  });
});

test('importing a table', async ({ app }) => {
  const { page } = app;
  const shop = workshopScreen(page);
  await shop.start();

  await test.step('an exported workbook imports back as the same table', async () => {
    const downloading = page.waitForEvent('download');
    await shop.choose('Export', 'Excel workbook');
    const path = join(app.folder, (await downloading).suggestedFilename());
    expect(path).toMatch(/Melee\.xlsx$/);
    await (await downloading).saveAs(path);

    await shop.button(/^Ranged/).click();
    await shop.button('Import table').click();
    await shop.dialog.locator('input[type=file]').setInputFiles(path);
    await shop.button('Replace Ranged').click();
    await expect(shop.cells).toHaveText(MELEE_CELLS);
  });

  await test.step('an import reports every mistake at once, and they can be mended in the preview', async () => {
    await shop.paste('Target,Result\n24,2 SP\n18,Retier\n12,1 SP\n12,Disordered\n');
    await expect(shop.dialog.getByRole('alert')).toContainText(/row 3, column 2.*Retire\?.*row 5/s);
    await expect(shop.button('Add as a new table')).toBeDisabled();
    await shop.dialog.getByLabel('Result, row 3').fill('1 SP, retire');
    await shop.dialog.getByLabel('Target, row 5').fill('6');
    await shop.button('Add as a new table').click();
    await expect(shop.cells).toHaveText(MELEE_CELLS);
  });

  await test.step('a dropped table is previewed, and its reading can be corrected', async () => {
    await shop.drop(
      'nerve.csv',
      'Roll,Green,Veteran\n2,Flees,Falls back\n5,Wavers,Holds\n9,Holds,Charges\n',
    );
    await shop.dialog.getByLabel('A lone number means').selectOption('Up to that');
    await shop.dialog.getByRole('checkbox', { name: 'Green' }).uncheck();
    await shop.dialog.getByLabel('Dice').fill('1d10');
    await expect(shop.dialog.getByRole('region', { name: 'As read' })).toContainText('3–5');
    await shop.button('Add as a new table').click();
    await expect(shop.cells).toHaveText([/2/, 'Falls back', '3–5', 'Holds', '6–9', 'Charges']);
    await expect(shop.odds.getByRole('row', { name: /^Holds/ })).toContainText('30.0%');

    await shop.type(2, 0, '4-5');
    await expect(app.page.getByText('No row covers a total of 3.')).toBeVisible();
  });

  await test.step('a table copied from a page keeps its spans, and an unclear layout is asked for', async () => {
    const rows = ['<td></td><td>1<td>2', '<td>1<td colspan=2>Hold', '<td>2<td>Run<td>Rout'];
    await shop.button('Import table').click();
    await shop.dialog.getByLabel('Paste cells here').focus();
    await shop.paste('1 2 1 Hold 2 Run Rout', `<table><tr>${rows.join('<tr>')}</table>`);
    await shop.button('Rolls across the top').click();
    await expect(shop.dialog.getByRole('region', { name: 'As read' })).toContainText('2HoldRout');
  });
});

test('a table brings its own markers, and prints with their rules', async ({ app }) => {
  const { page } = app;
  const shop = workshopScreen(page);
  await shop.button('Workshop').click();
  await shop.button('Import a table').waitFor();
  await shop.drop('fire.csv', 'Target,Result\n12,1 SP + Pinned\n6,pinned\n');
  await shop.dialog.getByRole('checkbox', { name: 'Pinned' }).check();
  await shop.button('Add as a new table').click();
  await expect(shop.cells).toHaveText(['12', '1 SP + Pinned', '6', 'Pinned']);

  await shop.button('Markers').click();
  await shop.button('Pinned').click();
  await page.getByLabel('It moves at most').fill('2');
  await shop.button('Tables').click();
  await shop.button('Print table').click();
  const downloading = page.waitForEvent('download');
  await shop.button('Export PDF').click();
  const [sheet] = await readPdf(readFileSync(await (await downloading).path()));
  expect(sheet?.text).toMatch(/1 SP \+ Pinned.*at most 2 squares/s);
});

test('deleting says what uses a thing, and a scenario says what it lacks', async ({ app }) => {
  const { page } = app;
  const shop = workshopScreen(page);
  const question = page.getByRole('alertdialog');
  await shop.start();
  await shop.button('Delete').click();
  await expect(question).toContainText('every melee attack');
  await question.getByLabel('In its place, use').selectOption('Sample');
  await question.getByRole('button', { name: 'Delete' }).click();

  await shop.button('Unit types').click();
  await page.getByRole('searchbox').fill('caval');
  await expect(shop.button('Spearmen')).toBeHidden();
  await page.keyboard.press('Enter');
  await shop.button('Delete').dblclick();
  await expect(page.getByRole('textbox', { name: 'Name', exact: true })).toHaveValue('Lancers');
  await shop.choose('Fight', 'Mirror');
  await expect(question).toContainText('Mirror needs the unit type "Cavalry"');
  await shop.button('Copy them into my rules').click();
  await battleScreen(page).start();
});
