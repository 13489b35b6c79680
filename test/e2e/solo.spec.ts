import { expect, test } from './support';
import { battleScreen, startSkirmish, writeSkirmish } from './support/battle';
import { readBattle } from './support/saves';

test('the computer steps with a reason, and undo returns to the last human decision', async ({
  app,
}) => {
  const { page } = app;
  // The computer thinks for as long as its worker is kept from starting.
  let startWorker = () => {};
  const mayStart = new Promise<void>((resolve) => (startWorker = resolve));
  await page.context().route(/thinker\.worker/, (route) => mayStart.then(() => route.continue()));
  const { click, button, status, log } = await startSkirmish(app, { red: 'marshal' });
  const computer = page.getByRole('region', { name: 'Computer' });
  await click('E6', 'F6', 'F6');
  const thinking = page.context().waitForEvent('request', (one) => one.url().includes('thinker'));
  await button('End turn').click();
  await thinking;
  await button('Undo').click();
  await expect(status).toContainText('Turn 1 of 6 · Blue to act');
  startWorker();

  await button('Pause').click();
  await button('End turn').click();
  await expect(status).toContainText('Red to act. The computer is paused');
  await expect(button('End turn')).toBeDisabled();
  await button('Home').click();
  await button('Battle').click();
  await expect(status).toContainText('The computer is paused');
  await button('Step').click();
  await expect(computer).toContainText(/Militia|Grenadiers|Battery/);

  await page.getByLabel('Speed').selectOption('fast');
  await button('Play').click();
  await expect(status).toContainText('Turn 2 of 6 · Blue to act');
  await expect(computer).toContainText(/Militia|Grenadiers|Battery/);
  await button('Undo').click();
  await expect(status).toContainText('Turn 1 of 6 · Blue to act');
  await expect(log.getByRole('paragraph').last()).toHaveText('Hussars moved to F6.');
  await button('Redo').click();
  await expect(status).toContainText('Turn 2 of 6 · Blue to act');
});

test('a hint changes nothing until it is followed', async ({ app }) => {
  const { button, status, odds } = await startSkirmish(app, { red: 'recruit' });
  await button('Hint').click();
  await expect(app.page.getByRole('region', { name: 'Hint' })).toContainText(
    /Rifles|Hussars|Howitzers/,
  );
  await expect(odds).toContainText('%');
  await expect(button('Undo')).toBeDisabled();
  await button('Do it').click();
  await expect(status).toContainText('2 have yet to act');
});

test('two computers fight a battle to its result', async ({ app }) => {
  await startSkirmish(app, { changes: { turnLimit: 2 }, blue: 'veteran', red: 'recruit' });
  await app.page.getByLabel('Speed').selectOption('fast');
  await expect(app.page.getByRole('dialog', { name: /wins|draw/ })).toBeVisible({
    timeout: 90_000,
  });
});

test('units deploy within their zone and nowhere else', async ({ app }) => {
  const sides = [
    { name: 'Blue', edge: 'south', zone: ['B6', 'E6', 'H8', 'A8'] },
    { name: 'Red', edge: 'north' },
  ];
  await app.openFile(writeSkirmish(app, { sides }));
  const { button, click, square, start } = battleScreen(app.page);
  await app.page.getByLabel('Turn sequence').selectOption({ label: 'Cards' });
  await click('B6', 'A8');
  await expect(app.page.getByRole('region', { name: 'Unit' })).toContainText(/Rifles.*Shooting/s);
  await button('Reset').click();
  await expect(square('B6')).toHaveAccessibleName(/Rifles/);
  await expect(app.page.getByLabel('Turn sequence').locator(':checked')).toHaveText('Cards');
  await app.page.getByLabel('Turn sequence').selectOption({ label: 'By side' });
  await click('B6', 'C7', 'B6', 'A8', 'E6', 'H8');
  await app.page.getByLabel('Temperament of Red').selectOption('secret');
  await start('person', 'veteran');
  await expect(square('A8')).toHaveAccessibleName(/Rifles/);
  await expect(square('H8')).toHaveAccessibleName(/Hussars/);
  await expect(square('E6')).toHaveAccessibleName(/Howitzers/);
  expect(readBattle(await app.saveAs('deployed')).state.seats).toMatchObject([
    null,
    { secret: true },
  ]);
});

test('a quick battle is the same for the same seed, and can be played', async ({ app }) => {
  const { page } = app;
  const { button, status } = battleScreen(page);
  await button(/Quick battle/).click();
  const boardFor = async (seed: string) => {
    await page.getByLabel('Seed').fill(seed);
    await page.keyboard.press('Enter');
    return page.getByRole('grid', { name: 'Board' }).ariaSnapshot();
  };
  await page.getByLabel('Turn sequence').selectOption({ label: 'Individual initiative' });
  const first = await boardFor('7');
  expect(await boardFor('8')).not.toBe(first);
  expect(await boardFor('7')).toBe(first);
  await button('Start the battle').click();
  await expect(status).toContainText(/Turn 1 .* Unit \d+ of/);
});
