import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { act } from '#shared/battle/history/history';
import { makeCamp } from '#shared/campaign/camp';
import { leaveCamp, nextScenario } from '#shared/campaign/march';
import { parseDocument } from '#shared/files/document';
import { unwrap } from '#shared/util/result';
import { ROOT } from '../../scripts/paths.js';
import { saveBattle } from '../support/documents';
import { expect, test } from './support';
import { expectAccessible } from './support/axe';

const FILE = join(ROOT, 'resources/campaigns/the-high-dales.sandtable');

/** The first battle, at a real table. The Lowlanders have won it, and the 1st Foot has 2 SP left. */
function firstBattleWon(): string {
  const { campaign } = unwrap(parseDocument(readFileSync(FILE), ['campaign'])).document;
  const { state } = makeCamp(campaign, [], 1);
  let battle = leaveCamp(state, nextScenario(state), 1, null);
  for (const { id: unit, side } of Object.values(battle.state.units)) {
    if (side === 0 && unit !== 'first-foot') continue;
    battle = unwrap(act(battle, { type: 'amend', unit, changes: { sp: side === 0 ? 2 : 0 } }));
  }
  return saveBattle(battle);
}

test('a campaign goes from battle to camp to battle, and it and its draft outlast a crash', async ({
  app,
}) => {
  const button = (name: string | RegExp) => app.page.getByRole('button', { name, exact: true });
  const path = join(app.folder, 'won.sandtable');
  writeFileSync(path, firstBattleWon());
  await app.openFile(path);
  await button('On with the campaign').click();
  await expect(button(/^Toll Bridge/)).toContainText('Lowlanders won');
  await expect(button(/^1st Foot/)).toContainText('2 of 6 SP');
  await expectAccessible(app.page, 'camp');
  await button('Roll for every unit').click();
  const strength = /([345]) of 6 SP/;
  await expect(button(/^1st Foot/)).toContainText(strength);
  const [, sp] = strength.exec((await button(/^1st Foot/).textContent())!)!;

  await button('Edit').click();
  await app.page.getByLabel('If drawn').selectOption('Abbey Ridge');
  await expectAccessible(app.page, 'campaign editor');
  await app.crash();
  await button('Carry on with them').click();
  await expect(app.page.getByLabel('If drawn').locator('option:checked')).toHaveText('Abbey Ridge');

  await button('Campaign').click();
  await button('Set up the battle').click();
  await button('Umpire').last().click();
  await button('Campaign').click();
  await expect(app.page.getByRole('region', { name: 'What comes next' })).toContainText(
    'Black Mire',
  );
  await expect(button(/^1st Foot/)).toContainText(`${sp} of 6 SP`);
});
