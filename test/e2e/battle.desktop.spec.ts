import { mkdirSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support';
import { openSkirmish, startSkirmish } from './support/battle';
import { readBattle } from './support/saves';

test('saving again keeps a backup, and a failed save leaves the old file whole', async ({
  desktop,
}) => {
  const { page, folder } = desktop;
  const { click, button } = await openSkirmish(desktop);
  const path = await desktop.saveAs('Evening');
  const first = readFileSync(path, 'utf8');

  // A folder where the backup belongs makes the save fail, whoever runs the test.
  mkdirSync(join(`${path}.bak`, 'in the way'), { recursive: true });
  await click('E6', 'F6', 'F6');
  await desktop.clickMenu('File', 'Save');
  await expect(
    page.getByRole('alertdialog', { name: 'Could not save Evening.sandtable' }),
  ).toBeVisible();
  expect(readFileSync(path, 'utf8')).toBe(first);
  await button('OK').click();
  await expect(page.getByRole('banner')).toContainText('unsaved');

  rmSync(`${path}.bak`, { recursive: true });
  await desktop.clickMenu('File', 'Save');
  await expect(page.getByRole('banner')).not.toContainText('unsaved');
  expect(readBattle(path).state.units.hussars.at).toBe('F6');
  expect(readFileSync(`${path}.bak`, 'utf8')).toBe(first);
  expect(readdirSync(folder).filter((name) => name.startsWith('Evening'))).toHaveLength(2);
});

test('closing on an unsaved battle offers to save it, and Home then lists the file', async ({
  desktop,
}) => {
  const { click } = await startSkirmish(desktop);
  await click('E6', 'F6', 'F6');
  await expect(desktop.page.getByRole('banner')).toContainText('unsaved');
  const path = join(desktop.folder, 'Closing.sandtable');
  await desktop.answerDialogs('Save', path);
  await desktop.closeWindow();
  await desktop.exited;
  expect(readBattle(path).state.units.hussars.at).toBe('F6');

  await desktop.page.close();
  await desktop.launch();
  await desktop.page.getByRole('button', { name: /Closing\.sandtable/ }).click();
  await expect(desktop.page.getByRole('log')).toContainText('Hussars moved to F6.');
});
