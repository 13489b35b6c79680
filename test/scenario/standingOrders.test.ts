import { rematch } from '#shared/battle/history/rematch';
import { viewFor } from '#shared/battle/view';
import { makeCamp } from '#shared/campaign/camp';
import { checkScenarioDraft, scenarioDraftSchema } from '#shared/edit/scenario/draft';
import { enlisted, rosterRows } from '#shared/edit/scenario/roster';
import type { Army } from '#shared/rules/schema/scenario';
import { standingOrderWarnings } from '#shared/rules/standingOrderWarnings';
import { warningsBeforePlay } from '#shared/rules/warnings';
import { unwrap } from '#shared/util/result';
import { expect, test } from 'vitest';
import { changed, marchOut } from '../campaign/campaigns';
import { Game } from '../command/game';
import { scenarioOf } from '../fog/scenarios';
import { laidOut } from '../print/printing';

const RED = {
  ...{ name: 'Red', edge: 'north', briefing: 'Buy time.', standingOrder: 'delay' },
  commands: [{ id: 'train', name: 'Train', standingOrder: 'escape' }],
};
const setupWith = (red: object = RED) => ({
  red: { them: 'spearmen D2 @train' },
  scenario: { sides: [{ name: 'Blue', edge: 'south' }, red] },
});
const ordersOf = ({ standingOrder, commands }: Army) => [
  standingOrder,
  ...commands.map((one) => one.standingOrder),
];

test('they outlast a draft’s file, and an army list that replaces the army', () => {
  const draft = scenarioDraftSchema.parse(scenarioOf(setupWith()));
  const relisted = unwrap(enlisted(draft, 1, { rows: rosterRows(draft, 1) }, true));
  expect(ordersOf(unwrap(checkScenarioDraft(relisted)).sides[1])).toEqual(['delay', 'escape']);
});

test('they outlast a save and a rematch, and only their side is told', () => {
  const { state } = rematch(new Game(setupWith()).reopen().battle, 2);
  expect(ordersOf(viewFor(1, state).setting.sides[1])).toEqual(['delay', 'escape']);
  expect(ordersOf(viewFor(0, state).setting.sides[1])).toEqual([undefined, undefined]);
});

test('a campaign’s battle is fought under them', () => {
  const campaign = changed(({ battles }) => (battles[0].sides[0].standingOrder = 'escape'));
  expect(marchOut(makeCamp(campaign, [], 1)).state.setting.sides[0].standingOrder).toBe('escape');
});

test('they print in their own side’s briefing alone', () => {
  const { pages } = laidOut('pack', scenarioOf(setupWith()), { pieces: [], sections: ['victory'] });
  const told = pages.filter(({ text }) => text.includes('Standing order'));
  expect(told.map(({ title }) => title)).toEqual(['Briefing: Red']);
  expect(told[0].text).toMatch(/Buy time\. Standing order: Delay.*in place of the army’s: Escape/);
});

test('the author, but not the enemy, is warned of an escape with no exit', () => {
  const trapped = scenarioOf(setupWith());
  expect(standingOrderWarnings(trapped).map(({ place }) => place)).toEqual([
    'side "Red", command "Train", standing order',
  ]);
  expect(warningsBeforePlay(trapped)).toEqual([]);
  const free = scenarioOf(setupWith({ ...RED, exit: { edges: ['south'] } }));
  expect(standingOrderWarnings(free)).toEqual([]);
});
