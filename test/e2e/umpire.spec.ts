import { expect, test } from './support';
import { openSkirmish, shipped, writeSkirmish } from './support/battle';
import { startUmpiring, umpireFile } from './support/umpire';

const HOSTILE = '<img src=x onerror=alert(1)>';

test('the worked melee takes at most 12 keys beyond the dice, and survives a crash', async ({
  app,
}) => {
  const { page } = app;
  const { desk, tray, log, army, type, button } = await startUmpiring(page, /First clash/);
  const pressed: string[] = [];
  await page.exposeFunction('notePress', (key: string) => pressed.push(key));
  await page.evaluate(`addEventListener('keydown', ({ key }) => notePress(key), true)`);

  const dice = ['665322', '6311', '444', '65422'];
  await type(`s\na\ncw${dice.join('\n')}\n`);
  await expect(desk.getByRole('alert')).toContainText('That is 5 dice, and the roll calls for 4');
  await type('\n');
  await expect(desk).toContainText('Spearmen must retire 1 square. Is the way clear?');
  await expect(tray).toContainText('Charge +1');
  await expect(tray.locator('.earned .effect')).toHaveText(['Disordered', 'Retire']);
  await type('y');
  await expect(log).toContainText('Spearmen retired.');
  await expect(army('Red').getByRole('button', { name: /^Archers/ })).toContainText('Disordered');
  await expect.poll(() => pressed.at(-1)).toBe('y');
  const beyond = pressed.length - dice.join('').length;
  console.log(`The worked melee took ${beyond} keys beyond its dice.`);
  expect(beyond).toBeLessThanOrEqual(12);

  // Spare Enters do not stand for a roll of no dice.
  await type('bow\nsk\n6');
  await page.keyboard.press('Backspace');
  await type('\n\n\n');
  await expect(desk.getByRole('alert')).toContainText('none is typed yet');
  await expect(desk).toContainText(/Bowmen: roll \d+d6 for attack/);
  await type('67\n');
  await expect(desk.getByRole('alert')).toHaveText('A d6 has no 7.');
  await expect(desk.getByRole('textbox')).toHaveValue('67');
  await expect(button('Use these dice')).toBeDisabled();
  await type('t4\n');
  await expect(tray).toContainText('Picked from');
  await expect(army('Red').getByRole('button', { name: /^Skirmishers/ })).toContainText('4/5');

  await type('/');
  await page.getByRole('button', { name: 'Bowmen: pick a result' }).click();
  await type('1\n');
  await expect(army('Red').getByRole('button', { name: /^Skirmishers/ })).toContainText('5/5');
  await app.crash();
  await app.page.getByRole('button', { name: 'Continue' }).click();
  await expect(app.page.getByText('Skirmishers must retire')).toBeVisible();
  await app.page.keyboard.type('n');
  await expect(app.page.getByRole('log')).toContainText('could not fall back');
});

test('with no set-up: bare numbers, then names and Initiatives through the phases', async ({
  app,
}) => {
  const { page } = app;
  const { desk, log, status, dialog, army, type } = await startUmpiring(page, /bare numbers/);
  await type('6/5\n4/5\nd');
  await expect(desk).toContainText('Morale 5, Disordered −1');
  await type('665322\n6311\n444\n65422\n');
  await expect(log).toContainText('The attacker attacked the defender: 1 SP.');
  await expect(log).toContainText('The defender struck back at the attacker: Disordered.');

  await type('+');
  await type(`${HOSTILE}`);
  await page.keyboard.press('Tab');
  await type('5\n');
  await dialog.getByLabel('Side').selectOption('Red');
  await dialog.getByLabel('Name').fill('=1+1');
  await dialog.getByLabel('Initiative').fill('1');
  await type('\n');
  await page.keyboard.press('Escape');
  await type('#');
  await dialog.getByLabel('Turn sequence').selectOption({ index: 2 });
  await dialog.getByRole('button', { name: 'Start again' }).click();
  await expect(status).toContainText('Phase 1 of 6');
  await type('..');
  await expect(status).toContainText('Phase 3 of 6 · Red to declare');
  await type('\n\n\n.t0');
  await expect(desk).toContainText(`${HOSTILE}: pick from`);
  await type('0');
  await expect(status).toContainText('Phase 4 of 6');
  await expect(log).toContainText(`=1+1 attacked ${HOSTILE}, to no effect.`);
  await expect(army('Blue')).toContainText(HOSTILE);
  await expect(page.locator('img[src="x"]')).toHaveCount(0);

  await page.keyboard.press('ControlOrMeta+z');
  await expect(status).toContainText('Phase 3 of 6');
  await type('?');
  await expect(dialog).toContainText('Next side, unit, phase, card or stage');
});

test('planned fire is announced and lands, and a party fights its round', async ({ app }) => {
  const { page } = app;
  const { desk, log, tray, dialog, type, button } = await startUmpiring(page, /River crossing/);
  await type('heavy\nplan\nthe bridge\n');
  await expect(page.getByRole('region', { name: 'Planned fire' })).toContainText(
    'Heavy Battery on the bridge, landing next turn',
  );
  await button('Real dice').click();
  // The second Enter is a slip, and must not answer the question.
  await type('..y6\n\n');
  await expect(desk).toContainText('on target. Who is under it?');
  await expect(desk.getByRole('button', { name: '1st Foot' })).toHaveAccessibleDescription('Blue');
  await type('1\n\nn66\n\nr');
  await expect(log).toContainText('Heavy Battery shelled 1st Foot');

  await button('App rolls').click();
  await button('New table').click();
  await button(/barrow/).click();
  await page.getByRole('button', { name: 'Discard' }).click();
  await expect(desk).toContainText('Goblins');
  await type('party\ngob\n\n');
  await expect(dialog).toContainText('Both sides roll before any damage is placed.');
  await type('\n');
  await expect(tray).toContainText('Goblins struck back at Party');
  await expect(tray).toContainText('Attack power');
});

test('on the board the host moves, changes, adds and notes, and undoes it all', async ({ app }) => {
  const { page } = app;
  const { click, square, log, button } = await openSkirmish(app);
  const dialog = page.getByRole('dialog');
  await click('B6', 'B3');
  await page.keyboard.type('wLunch\nc');
  await expect(dialog).toContainText('Rifles shot at Militia');
  await expect(dialog.getByRole('listitem')).toHaveText('Note: Lunch');
  await page.keyboard.type('14\n');
  await expect(log).not.toContainText('Lunch');
  await expect(square('B3')).toHaveAccessibleName(/Militia.*5 of 6/);

  await square('H2').hover();
  await page.keyboard.type('o');
  await dialog.getByLabel('Square').fill('E3');
  await page.keyboard.type('\n');
  await expect(dialog.getByRole('alert')).toHaveText('Grenadiers is already on E3.');
  await button('Move on the board').click();
  await click('A1');
  await expect(log).toContainText('The host set Battery: on A1.');

  await page.keyboard.type(`a${HOSTILE}`);
  await dialog.getByLabel('Square').fill('g7');
  await page.keyboard.type('\n');
  await button('Done').click();
  await expect(square('G7')).toHaveAccessibleName(/<img src=x/);
  await page.keyboard.type('wTea break\n');
  await expect(log).toContainText('Note: Tea break');
  await app.saveAs('overruled.sandtable');
  for (let steps = 0; steps < 4; steps++) await button('Undo').click();
  await expect(log).not.toContainText('The host');
  await expect(square('H2')).toHaveAccessibleName(/Battery/);
});

test('typing goes to the desk after any control, and a slip does nothing', async ({ app }) => {
  const { page } = app;
  const { desk, log, status, dialog, type, button, pressAbroad } = await startUmpiring(
    page,
    /River crossing/,
  );
  const finder = desk.getByRole('combobox');
  const bridge = page.getByLabel('Who holds The bridge');
  await bridge.focus();
  await type('ri');
  await expect(finder).toHaveValue('ri');
  await expect(bridge.locator(':checked')).toHaveText('Nobody');
  await page.keyboard.press('Escape');

  await button('End turn').dblclick();
  await expect(status).toHaveText('Turn 1 of 9 · Blue to act.');
  await expect(finder).toBeFocused();
  await desk.getByRole('option').first().dblclick();
  await expect(desk).toContainText('against whom?');

  await type('gren\n');
  await pressAbroad('ь', 'KeyM');
  await pressAbroad('φ', 'KeyF');
  await expect(desk.getByLabel('Struck in the flank')).toBeChecked();
  const morale = desk.getByLabel('Morale').last();
  await morale.click();
  await type('2');
  await expect(morale).not.toBeFocused();
  await expect(morale).toHaveValue('2');
  await morale.click();
  await type('3\n');
  await pressAbroad('"', 'Digit3');
  await pressAbroad('+', 'Digit1');
  await expect(desk.getByRole('textbox')).toHaveValue('31');
  await expect(dialog).toHaveCount(0);

  await type('t0');
  await page.keyboard.press('Escape');
  await type('1\n\n1\n\n');
  await expect(log).toContainText('struck back');
  await type('\n');
  await expect(finder).toHaveAccessibleName('Who acts?');
});

test('the host reads briefings, changes a reinforcement and corrects a slip', async ({ app }) => {
  const { page } = app;
  const zeroHour = shipped('scenarios/zero-hour');
  const { sides, units } = zeroHour;
  const path = writeSkirmish(app, { ...zeroHour, offBoardFire: [] });
  const { army, dialog, type, button } = await umpireFile(app, path);
  await type('!');
  for (const { briefing } of [...sides, ...sides[0].commands])
    await expect(dialog).toContainText(briefing);
  await button('Close').click();

  const { name, side } = units.find(({ arrives }: { arrives?: number }) => arrives);
  const line = army(sides[side].name).getByRole('listitem').filter({ hasText: name });
  await type(`${name}\n2`);
  await button('Bring on now').click();
  await expect(line).toContainText('2/2');
  await expect(line).not.toContainText('due on');
  await button(`Overrule ${name}`).click();
  await type('44\n');
  await button(`Overrule ${name}`).click();
  await type('1');
  await expect(dialog).toContainText('It counts as having lost 1 of 2 SP.');
  await type('\n+Marines');
  await dialog.getByLabel('Command').selectOption({ index: 1 });
  await button('Add').click();
  await expect(line).toContainText('1/2');
  await expect(page.getByRole('log')).toContainText(`under ${sides[0].commands[0].name}`);
});
