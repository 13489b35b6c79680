import { expect, test } from './support';
import { battleScreen, readJson, writeSkirmish } from './support/battle';
import { QUARTERS, colourOn, dropOn, phonePhoto } from './support/photos';

const [RED, GREEN, BLUE, YELLOW] = QUARTERS;
const PINK = '#f060c0';

test('a rotated photo is lined up under the grid and a unit is given a picture, and both outlast a save', async ({
  app,
}) => {
  const { button, click, square } = battleScreen(app.page);
  const dialog = app.page.getByRole('dialog');
  const shows = (name: string) => expect.poll(() => colourOn(app.page, name, [...QUARTERS, PINK]));
  await app.openFile(writeSkirmish(app));
  await button('Edit').click();

  const mat = await phonePhoto(app.page, 'mat.jpg', { width: 400, height: 600 });
  await dropOn(square('D4'), { ...mat, buffer: mat.buffer.subarray(0, mat.buffer.length >> 1) });
  await expect(app.page.getByRole('alertdialog')).toContainText(/mat\.jpg.*damaged or cut short/s);
  await button('OK').click();

  await dropOn(square('D4'), mat);
  await expect(dialog.getByLabel('Height')).toHaveValue('12');
  // Its middle goes one square east by dragging, and one south by keys.
  const { x, y, width, height } = (await dialog.locator('image').boundingBox())!;
  await app.page.mouse.move(x + width / 2, y + height / 2);
  await app.page.mouse.down();
  await app.page.mouse.move(x + width / 2 + width / 8, y + height / 2, { steps: 2 });
  await app.page.mouse.up();
  for (let step = 0; step < 5; step++) await app.page.keyboard.press('Shift+ArrowDown');
  await dialog.getByLabel('Width').fill('10');
  await dialog.getByLabel('Straighten').fill('1.5');
  await button('Use it').click();
  await app.page.getByLabel('Hide the painted terrain').check();
  await shows('E5').toBe(RED);
  // The wood still shows while terrain is being painted.
  await shows('C5').not.toBe(RED);

  await app.page
    .getByRole('navigation', { name: 'Parts of the scenario' })
    .getByText('Units')
    .click();
  await click('B6');
  const rifles = { width: 300, height: 200, quarters: [PINK, GREEN!, GREEN!, GREEN!] };
  await dropOn(square('B6'), await phonePhoto(app.page, 'rifles.jpg', rifles));
  await dialog.getByLabel('Zoom').fill('3');
  for (const key of 'Left Left Left Up Up Up'.split(' ')) {
    await dialog.getByRole('application').press(`Shift+Arrow${key}`);
  }
  await button('Use it').click();

  const path = await app.saveAs('pictured');
  const { board, pictures } = readJson(path);
  expect(board.picture).toMatchObject({
    x: expect.closeTo(5, 1),
    y: 5,
    width: 10,
    height: 12,
    turn: 1.5,
  });
  expect(Object.values(pictures)).toMatchObject([{ name: 'mat.jpg' }, { name: 'rifles.jpg' }]);
  await app.restart();
  await app.openFile(path);
  await battleScreen(app.page).start();

  const seen = { E5: RED, F5: GREEN, D6: BLUE, F6: YELLOW, C5: RED, B6: PINK };
  for (const [name, colour] of Object.entries(seen)) await shows(name).toBe(colour);
});
