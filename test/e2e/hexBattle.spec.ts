import { expect, test } from './support';
import { expectAccessible } from './support/axe';
import { openSkirmish } from './support/battle';
import { hexSkirmish } from './support/hexes';

test('on hexes: move up, add attackers, fight, fall back, advance and undo', async ({ app }) => {
  const { page } = app;
  const { click, square, button, odds, status, log } = await openSkirmish(app, hexSkirmish());
  await click('C5', 'C4');
  await page.keyboard.press('d');
  await expect(square('C4')).toHaveAccessibleName(/Guards may still join an attack/);

  await click('D6', 'D4', 'D3');
  const partners = page.getByRole('region', { name: 'Combined attack' });
  const chances = odds.getByLabel('Chances for Militia');
  await expect(partners.getByRole('checkbox')).toHaveCount(2);
  const alone = await chances.innerText();
  await click('C4');
  await expect(partners.getByRole('checkbox', { name: /Guards/ })).toBeChecked();
  await expect(chances).not.toHaveText(alone, { useInnerText: true });
  const withOne = await chances.innerText();
  await button('All').click();
  await expect(odds).toContainText('Led by Hussars, with Guards and Pikes.');
  await expect(chances).not.toHaveText(withOne, { useInnerText: true });
  await expectAccessible(page, 'a combined attack', '[aria-label="Combined attack"]');
  await button('Charge with 3 units').click();

  await expect(status).toContainText('Red to choose. Militia must retire. Where to?');
  await expect(square('D2')).toHaveAccessibleName(/can move here, key 1/);
  await click('E3');
  await expect(status).toContainText('Blue to choose. Who advances to D3?');
  await click('C4', 'D3');
  await expect(square('D3')).toHaveAccessibleName(/Blue Guards/);
  await expect(log).toContainText('Pikes joined the attack of Hussars.');

  await page.keyboard.press('ControlOrMeta+z');
  await expect(status).toContainText('Who advances to D3?');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(square('D3')).toHaveAccessibleName(/Red Militia/);
  await page.keyboard.press('1');
  await expect(square('D2')).toHaveAccessibleName(/Red Militia/);
});
