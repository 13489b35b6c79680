import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support';
import { battleScreen, readJson, startSkirmish } from './support/battle';

test('a battle is played to victory by shot, melee and barrage, saved and reopened', async ({
  app,
}) => {
  const { page } = app;
  const { square, click, typeDice, button, log, odds, status } = await startSkirmish(app);
  await button('Real dice').click();

  await click('B6');
  await square('B3').hover();
  await expect(odds).toContainText(/Shooting 10, Technology edge \+1\s*11 dice/);
  await click('B3');
  await typeDice('66666666666', '1111');
  await expect(square('B2')).toHaveAccessibleName(/Militia, 4 of 6 SP, facing north/);

  await click('E6', 'E3');
  await typeDice('66666666', '1111', '111112', '111');
  await expect(log).toContainText('Hussars moved to E4 and attacked Grenadiers.');
  await expect(log).toContainText('Grenadiers lost 4 SP');

  await click('H8');
  await page.keyboard.press('p');
  await click('H2');
  await page.getByLabel('Peek at Blue').check();
  await expect(square('H2')).toHaveAccessibleName(/fire planned for turn 2/);
  await page.keyboard.press('e');
  await expect(status).toContainText('Red to act');
  await expect(log).toContainText('Howitzers planned fire in secret.');
  await expect(square('H2')).not.toHaveAccessibleName(/fire planned/);
  await button('End turn').click();
  await typeDice('3', '666666666', '111');

  const result = page.getByRole('dialog', { name: 'Blue wins' });
  await expect(result.getByRole('row', { name: 'SP lost' })).toContainText('9 of 15');
  const path = await app.saveAs('Victory', () => button('Save the battle').click());
  const story = await log.textContent();

  await app.restart();
  await app.openFile(path);
  const reopened = battleScreen(app.page);
  await reopened.button('Look over the field').click();
  expect(await reopened.log.textContent()).toBe(story);
  await reopened.button('Undo').click();
  await expect(reopened.square('H2')).toHaveAccessibleName(/Battery, 3 of 3 SP/);
  await reopened.button('Redo').click();
  await expect(app.page.getByRole('dialog', { name: 'Blue wins' })).toBeVisible();
});

test('a crash loses nothing, not even half of a typed combat', async ({ app }) => {
  const { click, typeDice, button, tray } = await startSkirmish(app);
  await button('Real dice').click();
  await click('E6', 'E3');
  await typeDice('66666666');
  await expect(tray).toContainText('Grenadiers: roll 4d6 for defence');
  const before = readJson(await app.saveAs('before'));
  await typeDice('1111');
  await expect(tray).toContainText('Grenadiers: roll 6d6 for attack');

  await app.crash();
  await expect(app.page.getByRole('alert')).toContainText('recovered from its autosave');
  const after = battleScreen(app.page);
  await after.button('Continue').click();
  await expect(after.tray).toContainText('Grenadiers: roll 6d6 for attack');
  await app.page.keyboard.press('ControlOrMeta+z');
  expect(readJson(await app.saveAs('after')).state).toEqual(before.state);
});

test('a bad file is refused by its cause, and harms neither itself nor the battle', async ({
  app,
}) => {
  const { click, square, button } = await startSkirmish(app);
  await click('E6', 'F6', 'F6');
  const good = readFileSync(await app.saveAs('good'), 'utf8');
  const files: [string, string, RegExp][] = [
    ['truncated', good.slice(0, good.length / 2), /cut short|ends/],
    ['damaged', good.replace('"F6"', '"Z99"'), /square/],
    ['newer', good.replace('"version": 2', '"version": 99'), /version 99/],
  ];
  for (const [name, text, cause] of files) {
    const path = join(app.folder, `${name}.sandtable`);
    writeFileSync(path, text);
    await app.openFile(path);
    const message = app.page.getByRole('alertdialog', { name: `Could not open ${name}.sandtable` });
    await expect(message).toContainText(cause);
    await button('OK').click();
    expect(readFileSync(path, 'utf8')).toBe(text);
  }

  const huge = join(app.folder, 'huge.sandtable');
  writeFileSync(huge, '');
  truncateSync(huge, 101 * 1024 * 1024);
  await app.openFile(huge);
  await expect(app.page.getByRole('alertdialog')).toContainText('100 MB');
  await button('OK').click();
  await expect(square('F6')).toHaveAccessibleName(/Hussars/);
  expect(readFileSync(await app.saveAs('again'), 'utf8')).toBe(good);
});
