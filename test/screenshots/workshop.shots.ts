import { test } from '../e2e/support';
import { workshopScreen } from '../e2e/support/workshop';
import { shoot } from './shoot';

test('workshop', async ({ app }) => {
  const { start, type } = workshopScreen(app.page);
  await start();
  await type(3, 0, '10\t');
  await shoot(app.page, 'workshop');
});

test('procedure', async ({ app }) => {
  const { start, button, choose, step } = workshopScreen(app.page);
  await start();
  await button('Procedures').click();
  await button(/^Hit and save/).click();
  await app.page.getByLabel('Name', { exact: true }).fill('Musketry');
  await choose('Use for', 'Every shooting attack');
  await button('Stats').click();
  await button(/^Save Usually/).click();
  await app.page.getByLabel('Default').fill('5');
  await button('Steps').click();
  await choose('Add step', 'Apply effects');
  await step(6).getByLabel('Effects').fill('Disordered');
  await choose('More for step 6', 'Add a condition…');
  await step(6).getByLabel('Only when').fill('hits - saved >= 3');
  await shoot(app.page, 'procedure');
});
