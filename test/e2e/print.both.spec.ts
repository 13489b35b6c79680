import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI } from '../../scripts/paths.js';
import { expect, test } from './support';
import { PATIENT, exported, printScreen } from './support/print';

test('the app previews a pack, and exports the same bytes as the command line', async ({
  app,
  folder,
}) => {
  const { page } = app;
  const screen = printScreen(page);
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.reload();
  await expect(page.getByRole('navigation')).toBeVisible();
  expect(fetched.filter((address) => /pdf|print|DejaVu/i.test(address))).toEqual([]);

  await screen.show();
  await screen.source.selectOption({ label: 'First clash' });
  await screen.choose('A4');
  await page.getByLabel('Odds table').check();
  await screen.choose('Pack');
  const bytes = await exported(app, 'pack.pdf', 'Export PDF');
  const file = join(folder, 'cli.pdf');
  const words = ['print', 'pack', 'first-clash', '--odds', '--json', '-o', file];
  const told = execFileSync(process.execPath, [CLI, ...words], { encoding: 'utf8' });
  expect(bytes.equals(readFileSync(file))).toBe(true);

  await expect(screen.sheets).toHaveCount(JSON.parse(told).pages.length);
  const inked = await screen.sheets
    .first()
    .locator('canvas')
    .evaluate(
      (canvas: HTMLCanvasElement) => {
        const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
        return data.filter((value) => value < 100).length / data.length;
      },
      null,
      PATIENT,
    );
  expect(inked).toBeGreaterThan(0.01);
  expect(inked).toBeLessThan(0.2);

  await screen.choose('Map');
  expect((await exported(app, 'map.png', 'Export PNG')).toString('latin1', 1, 4)).toBe('PNG');
});
