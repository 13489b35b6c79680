import { test } from '../e2e/support';
import { startUmpiring } from '../e2e/support/umpire';
import { shoot } from './shoot';

test('umpire', async ({ app }) => {
  const { type } = await startUmpiring(app.page, /River crossing/);
  await type('heavy\nplan\nthe bridge\n');
  await type('gren\n1st\nm665532\n6411\n644321\n5531\ny');
  await type('drag\nfus\ncf');
  await shoot(app.page, 'umpire');
});
