import { readDrawing, readPdf } from '../print/readPdf';
import { expect, test } from './support';
import { battleScreen, readJson, writeSkirmish } from './support/battle';
import { hexSkirmish } from './support/hexes';
import { QUARTERS, colourOn, dropOn, phonePhoto } from './support/photos';
import { exported, printScreen } from './support/print';

const [RED, GREEN, BLUE, YELLOW] = QUARTERS;
const PINK = '#f060c0';

test('a hex scenario is painted over a photo, saved, reopened, fought with a combined attack and printed', async ({
  app,
}) => {
  const { button, click, square } = battleScreen(app.page);
  const dialog = app.page.getByRole('dialog');
  const shows = (name: string) => expect.poll(() => colourOn(app.page, name, [...QUARTERS, PINK]));
  await app.openFile(writeSkirmish(app, hexSkirmish()));
  await button('Edit').click();

  const mat = await phonePhoto(app.page, 'mat.jpg', { width: 400, height: 600 });
  await dropOn(square('D4'), { ...mat, buffer: mat.buffer.subarray(0, mat.buffer.length >> 1) });
  await expect(app.page.getByRole('alertdialog')).toContainText(/mat\.jpg.*damaged or cut short/s);
  await button('OK').click();

  await dropOn(square('D4'), mat);
  await dialog.getByLabel('Width').fill('8');
  await dialog.getByLabel('Height').fill('12');
  // Its middle goes one hex's width east by dragging, and one south by keys.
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
  await shows('B2').toBe(RED);
  // Terrain still shows while it is being painted.
  await button('Wood').click();
  await click('B2');
  await shows('B2').not.toBe(RED);

  await app.page
    .getByRole('navigation', { name: 'Parts of the scenario' })
    .getByText('Units')
    .click();
  await click('E4');
  const pikes = { width: 300, height: 200, quarters: [PINK, GREEN!, GREEN!, GREEN!] };
  await dropOn(square('E4'), await phonePhoto(app.page, 'pikes.jpg', pikes));
  await dialog.getByLabel('Zoom').fill('3');
  for (const key of 'Left Left Left Up Up Up'.split(' ')) {
    await dialog.getByRole('application').press(`Shift+Arrow${key}`);
  }
  await button('Use it').click();

  const path = await app.saveAs('pictured');
  const { board, pictures } = readJson(path);
  expect(board.picture).toMatchObject({
    x: expect.closeTo(4.6, 1),
    y: 5.25,
    width: 10,
    height: 12,
    turn: 1.5,
  });
  expect(board.terrain.B2).toBe('wood');
  expect(Object.values(pictures)).toMatchObject([{ name: 'mat.jpg' }, { name: 'pikes.jpg' }]);
  await app.restart();
  await app.openFile(path);
  const battle = battleScreen(app.page);
  await battle.start();
  const seen = { B2: RED, G4: GREEN, C7: BLUE, G7: YELLOW, E4: PINK };
  for (const [name, colour] of Object.entries(seen)) await shows(name).toBe(colour);

  await battle.click('D6', 'D4', 'D3');
  await battle.click('E4');
  await battle.button('Charge with 2 units').click();
  await expect(battle.log).toContainText('Pikes joined the attack of Hussars.');

  const print = printScreen(app.page);
  await print.show();
  await print.choose('Map');
  const map = await exported(app, 'map.pdf', 'Export PDF');
  expect((await readPdf(map))[0].text).toMatch(/hexes.*Wood.*B2/s);
  expect((await readDrawing(map, 1)).bitmaps).toBe(2);
});
