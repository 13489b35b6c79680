import { type App, expect, test } from './support';
import { battleScreen, openSkirmish } from './support/battle';
import { WITH_WEBGL } from './support/launch';

test.use({ launchOptions: WITH_WEBGL });
// In turn, so that only one such browser is started.
test.describe.configure({ mode: 'default' });

async function drawMoveZoomAndPan(app: App, renderer: string) {
  const { page } = app;
  await page.goto(`${page.url()}?renderer=${renderer}`);
  const { square, click } = await openSkirmish(app);
  await expect(page.locator('canvas')).toHaveAttribute('data-renderer', renderer);
  const picture = async () => (await square('F6').screenshot()).length;
  await expect.poll(picture).toBeGreaterThan(500);
  const grass = await picture();
  await click('E6', 'F6', 'F6');
  await page.mouse.move(0, 0);
  // A base has far more detail than grass, and so makes a bigger picture.
  await expect.poll(picture).toBeGreaterThan(grass * 1.3);

  const box = async () => (await square('D4').boundingBox())!;
  const fitted = await box();
  await page.getByRole('button', { name: 'Zoom in' }).click();
  await expect.poll(async () => (await box()).width).toBeGreaterThan(fitted.width);
  const zoomed = await box();
  await square('D4').dragTo(square('D5'), { steps: 5 });
  await expect.poll(async () => (await box()).y).toBeGreaterThan(zoomed.y + 20);
}

test('the canvas board draws a move, zooms and pans', ({ app }) =>
  drawMoveZoomAndPan(app, 'canvas'));

test('so does the WebGL board, and play goes on when its context is lost', async ({ app }) => {
  const { page } = app;
  await drawMoveZoomAndPan(app, 'webgl');
  const { click, log } = battleScreen(page);
  await page.locator('canvas[data-renderer=webgl]').evaluate((canvas: HTMLCanvasElement) => {
    canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context')?.loseContext();
  });
  await expect(page.getByRole('alert')).toContainText('graphics card stopped responding');
  await expect(page.locator('canvas[data-renderer=canvas]')).toBeVisible();
  await click('B6', 'C6', 'C6');
  await expect(log).toContainText('Rifles moved to C6.');
});
