import { test } from '../e2e/support';
import { workshopScreen } from '../e2e/support/workshop';
import { shoot } from './shoot';

test('workshop', async ({ app }) => {
  const { start, type } = workshopScreen(app.page);
  await start();
  await type(3, 0, '10\t');
  await shoot(app.page, 'workshop');
});
