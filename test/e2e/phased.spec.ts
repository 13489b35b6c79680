import { expect, test } from './support';
import { battleScreen, writeSkirmish } from './support/battle';

test('a phased turn is declared slowest first, resolved at once, and saved in mid-phase', async ({
  app,
}) => {
  const unit = (name: string, type: string, side: number, at: string) => ({
    ...{ id: name.toLowerCase(), name, type, side, at },
    facing: side === 0 ? 'north' : 'south',
  });
  const units = [unit('Hussars', 'cavalry', 0, 'E7'), unit('Battery', 'field-guns', 1, 'E1')];
  await app.openFile(writeSkirmish(app, { units }));
  await app.page.getByLabel('Turn sequence').selectOption({ label: 'Phased' });
  const { start, status, click, square, button } = battleScreen(app.page);
  await start();

  // On six phases, Initiative 3 acts in 1, 3 and 5, and Initiative 1 in 3 alone.
  await expect(status).toContainText('Phase 1 of 6 · Blue to declare');
  await expect(button('Hold')).toHaveCount(1);
  await click('E6');
  await button('Done').click();
  await expect(square('E6')).toHaveAccessibleName(/Hussars/);
  await expect(status).toContainText('Phase 3 of 6 · Red to declare');
  await click('E6');
  const now = app.page.getByRole('list', { name: 'Timeline' }).locator('[aria-current]');
  await expect(now).toContainText(/Battery\s+has declared,\s*Hussars\s+to act/);

  const path = await app.saveAs('Mid-phase');
  await app.restart();
  await app.openFile(path);
  const reopened = battleScreen(app.page);
  await expect(reopened.log).not.toContainText('bombarded');
  // Riding out of range makes the declared bombardment lapse.
  await reopened.click('E8');
  await reopened.button('Done').click();
  await expect(reopened.log).toContainText(/Battery.*out of range/i);
  await expect(reopened.status).toContainText('Phase 5 of 6');
  await reopened.button('Undo').click();
  await expect(reopened.status).toContainText('Phase 3 of 6 · Blue to declare');
  await reopened.button('Redo').click();
  await app.page.keyboard.press('e');
  await expect(reopened.status).toContainText('Turn 2 of 6 · Phase 1 of 6');
});
