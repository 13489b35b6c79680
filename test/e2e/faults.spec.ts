import { expect, test } from './support';
import { battleScreen, startSkirmish, writeSkirmish } from './support/battle';
import { workshopScreen } from './support/workshop';
import { WITH_WEBGL } from './support/launch';

test.use({ launchOptions: WITH_WEBGL });

test('a lost WebGL context is announced, and play goes on without it', async ({ app }) => {
  const { page } = app;
  await page.goto(`${page.url()}?renderer=webgl`);
  const { click, log } = await startSkirmish(app);
  await page.locator('canvas[data-renderer=webgl]').evaluate((canvas: HTMLCanvasElement) => {
    canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context')?.loseContext();
  });
  await expect(page.getByRole('alert')).toContainText('graphics card stopped responding');
  await expect(page.locator('canvas[data-renderer=canvas]')).toBeVisible();
  await click('E6', 'F6', 'F6');
  await expect(log).toContainText('Hussars moved to F6.');
});

test('a failed worker is announced, loses nothing and is replaced', async ({ app, context }) => {
  const { page } = app;
  const { button } = battleScreen(page);
  const { start, type, cell, odds } = workshopScreen(page);
  const dismiss = async (words: string) => {
    await expect(page.getByRole('alertdialog')).toContainText(words);
    await button('OK').click();
  };
  await context.route('**/*.worker-*.js', (route) => route.abort());

  await start();
  await dismiss('Working out the odds failed');
  await button('Print').first().click();
  await dismiss('Laying out the pages failed');
  await expect(page.getByRole('status')).toContainText('could not be laid out');
  await app.openFile(writeSkirmish(app));
  await button('Playtest').click();
  await button('Run the playtest').click();
  await dismiss('The playtest failed');

  await context.unrouteAll();
  await page.getByRole('spinbutton', { name: 'Battles' }).fill('2');
  await page.getByRole('button', { name: /^Run/ }).click();
  await expect(page.getByRole('dialog')).toContainText('Played 2 battles');
  await page.keyboard.press('Escape');
  await button('Workshop').click();
  await type(1, 0, '25\t');
  await expect(cell(1, 0)).toHaveText('25');
  await expect(odds).toContainText(/\d%/);
});
