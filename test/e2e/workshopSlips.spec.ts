import { readFileSync } from 'node:fs';
import { expect, test } from './support';
import { openSkirmish } from './support/battle';
import { workshopScreen } from './support/workshop';

test('a pasted table, a renamed marker and a second click lose nothing', async ({ app }) => {
  const { page } = app;
  const shop = workshopScreen(page);
  await shop.start();
  await shop.type(1, 0, '22');
  await shop.type(1, 0, '20');
  await expect(shop.cell(1, 0)).toHaveText('20');

  await shop.choose('Add table', 'Roll and look up');
  await shop.cell(1, 0).click();
  await shop.paste('2d6\t1:1\n2-6\tAR\n7-9\tDisordered/Disordered\n10+\tRout');
  await expect(page.getByLabel('Dice', { exact: true })).toHaveValue('2d6');
  await shop.button('Add 2 codes to the legend').click();
  await expect(page.getByRole('grid', { name: 'Legend' })).toContainText(/AR.*Rout/s);

  await shop.button('Markers').click();
  const name = page.getByLabel('Name', { exact: true });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await name.selectText();
  await name.pressSequentially('Retreat');
  await expect(name).toHaveAccessibleDescription(/already has a meaning.*stays Disordered/);
  await name.pressSequentially('ing');
  const path = await app.saveAs('mine', () => name.press('ControlOrMeta+s'));
  expect(readFileSync(path, 'utf8')).toContain('"Retreating/Retreating"');
  await name.press('ControlOrMeta+z');
  await expect(name).toHaveValue('Disordered');
  await shop.button('Tables').click();
  await expect(shop.cell(2, 1)).toHaveText('Disordered/Disordered');
});

test('the editors’ bars fit a window 1024 pixels wide', async ({ app }) => {
  const { page } = app;
  const shop = workshopScreen(page);
  await openSkirmish(app);
  await page.setViewportSize({ width: 1024, height: 720 });
  async function expectInLine(first: string, last: string) {
    await expect(shop.button('Keys')).toBeInViewport({ ratio: 1 });
    await expect(shop.button(last)).toBeInViewport({ ratio: 1 });
    const [left, right] = await Promise.all(
      [first, last].map((one) => shop.button(one).boundingBox()),
    );
    expect(Math.abs(left!.y - right!.y)).toBeLessThan(5);
  }
  await shop.start();
  await shop.type(1, 0, 'x');
  await expectInLine('General', 'Apply to battle');
  await shop.button('Scenario').click();
  await shop.button(/An empty board/).click();
  await expectInLine('Terrain', 'Play');
});
