import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support';
import { battleScreen, openSkirmish } from './support/battle';
import { readBattle } from './support/saves';

test('a crash loses nothing, not even half of a typed combat', async ({ app }) => {
  const { click, typeDice, button, tray } = await openSkirmish(app);
  await button('Real dice').click();
  await click('E6', 'E3');
  await typeDice('66666666');
  await expect(tray).toContainText('Grenadiers: roll 4d6 for defence');
  const before = readBattle(await app.saveAs('before'));
  await typeDice('1111');
  await expect(tray).toContainText('Grenadiers: roll 6d6 for attack');

  await app.crash();
  await expect(app.page.getByRole('alert')).toContainText('recovered from its autosave');
  const after = battleScreen(app.page);
  await after.button('Continue').click();
  await expect(after.tray).toContainText('Grenadiers: roll 6d6 for attack');
  await app.page.keyboard.press('ControlOrMeta+z');
  expect(readBattle(await app.saveAs('after')).state).toEqual(before.state);
});

test('a bad file is refused by its cause, and harms neither itself nor the battle', async ({
  app,
}) => {
  const { click, square, button } = await openSkirmish(app);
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
