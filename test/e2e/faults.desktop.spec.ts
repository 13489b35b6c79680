import { rmSync } from 'node:fs';
import { expect, test } from './support';
import { battleScreen, openSkirmish } from './support/battle';
import { readBattle } from './support/saves';

test('a deleted file and a crashed page each lose nothing, and say what happened', async ({
  desktop,
}) => {
  const { click, button } = await openSkirmish(desktop);
  const path = await desktop.saveAs('Evening');
  await click('E6', 'F6', 'F6');
  rmSync(path);
  await button('Save').click();
  await expect(desktop.page.getByRole('alertdialog')).toContainText('no longer in its folder');
  expect(readBattle(path).state.units.hussars.at).toBe('F6');
  await button('OK').click();

  await click('B6', 'A6', 'A6');
  await expect(desktop.page.getByRole('log')).toContainText('Rifles moved to A6.');
  await expect.poll(() => desktop.page.evaluate('standIn.calls')).toBe(0);
  await desktop.crashPage();
  await expect(desktop.page.getByRole('main')).toContainText('did not close properly');
  await desktop.page.getByRole('button', { name: /Continue/ }).click();
  await expect(battleScreen(desktop.page).log).toContainText('Rifles moved to A6.');
});
