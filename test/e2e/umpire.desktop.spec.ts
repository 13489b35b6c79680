import { expect, test } from './support';
import { battleScreen, readJson, writeSkirmish } from './support/battle';

test('a file is umpired, saved, recovered in mid-roll after a crash, and saved again', async ({
  app,
}) => {
  const { button } = battleScreen(app.page);
  const desk = () => app.page.getByRole('region', { name: 'Desk' });
  await button('Umpire').click();
  await app.openFile(writeSkirmish(app), () => button('A scenario file…').click());
  await expect(desk().getByRole('combobox')).toBeFocused();
  await app.page.keyboard.type('how\nplan\nthe mill\n');
  const path = await app.saveAs('table.sandtable');
  expect(readJson(path)).toMatchObject({ kind: 'battle', cursor: 2 });
  await app.page.keyboard.type('rif\nmil\n6\n\n');
  await expect(desk()).toContainText('for defence');

  await app.crash();
  await app.page.getByRole('button', { name: 'Continue' }).click();
  await expect(desk()).toContainText('Rifles against Militia');
  await expect(app.page.getByRole('region', { name: 'Planned fire' })).toContainText('the mill');
  await app.page.keyboard.type('1\n\n');
  await expect(app.page.getByRole('log')).toContainText('Rifles shot at Militia');
  expect(readJson(await app.saveAs('later.sandtable')).cursor).toBe(5);
});
