import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from './support';
import { workshopScreen } from './support/workshop';

test('an export goes where the user says, as text or bytes, under its own extension', async ({
  desktop,
}) => {
  const shop = workshopScreen(desktop.page);
  await shop.start();
  await desktop.answerDialogs(join(desktop.folder, 'my melee'));
  await shop.choose('Export', 'CSV');
  await expect(desktop.page.getByText('Exported my melee.csv')).toBeVisible();
  expect(readFileSync(join(desktop.folder, 'my melee.csv'), 'utf8')).toContain('18,1 SP + Retire');

  await desktop.answerDialogs(join(desktop.folder, 'my melee'));
  await shop.choose('Export', 'Excel workbook');
  await expect(desktop.page.getByText('Exported my melee.xlsx')).toBeVisible();
  const parts = unzipSync(readFileSync(join(desktop.folder, 'my melee.xlsx')));
  expect(
    Object.values(parts)
      .map((part) => strFromU8(part))
      .join(),
  ).toContain('1 SP + Retire');
});
