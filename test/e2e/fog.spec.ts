import { expect, test } from './support';
import { startSkirmish } from './support/battle';

test('a unit runs into a hidden enemy, and undo warns that it has been seen', async ({ app }) => {
  const units = [
    { id: 'hussars', name: 'Hussars', type: 'cavalry', side: 0, at: 'E7', facing: 'north' },
    {
      id: 'militia',
      name: 'Militia',
      type: 'line-infantry',
      side: 1,
      at: 'E4',
      facing: 'south',
      concealed: 'hidden',
    },
  ];
  const { click, button, square, log } = await startSkirmish(app, {
    changes: { units, sight: 1 },
    red: 'veteran',
  });
  await expect(square('E4')).not.toHaveAccessibleName(/Militia/);
  await click('E7', 'E4', 'E4');
  await expect(log).toContainText('Militia came into view at E4.');
  await expect(square('E5')).toHaveAccessibleName(/Hussars/);

  await button('Undo').click();
  await expect(app.page.getByRole('alertdialog')).toContainText('You have seen Militia');
  await button('Play on').click();
  await expect(square('E4')).toHaveAccessibleName(/Militia/);
  await button('Undo').click();
  await button('Undo anyway').click();
  await expect(square('E7')).toHaveAccessibleName(/Hussars/);
  await expect(square('E4')).not.toHaveAccessibleName(/Militia/);
});
