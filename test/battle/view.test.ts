import { eventsFor } from '#shared/battle/news';
import { viewFor, type Viewer } from '#shared/battle/view';
import { expect, test } from 'vitest';
import { facingOff } from '../support/layouts';

const game = facingOff('howitzers D8', 'spearmen A1', {
  scenario: { offBoardFire: [{ side: 1, turn: 5, square: 'G6', dice: 4 }] },
}).order('a', { plan: 'E3' });

function seenBy(viewer: Viewer): string {
  const view = viewFor(viewer, game.state);
  return JSON.stringify([view, eventsFor(view, game.battle.log.at(-1)?.events ?? [])]);
}

test.each<[Viewer, string[]]>([
  [0, ['E3', 'Blue’s eyes']],
  [1, ['G6', 'Red’s eyes']],
  ['host', ['E3', 'G6', 'Blue’s eyes', 'Red’s eyes']],
  ['public', []],
])('of the plots and briefings, viewer %s is given only %j', (viewer, secrets) => {
  const all = ['E3', 'G6', 'Blue’s eyes', 'Red’s eyes'];
  expect(all.filter((secret) => seenBy(viewer).includes(secret))).toEqual(secrets);
});

test('the enemy learns that a gun has plotted, but not where', () => {
  const events = eventsFor(viewFor(1, game.state), game.events('plotted'));
  expect(events).toEqual([{ type: 'plotted', unit: 'a', side: 0, plot: null }]);
});

test.each<Viewer>([0, 1, 'host', 'public'])('viewer %s is never given the generator', (viewer) => {
  expect(seenBy(viewer)).not.toContain('generator');
  expect(seenBy(viewer)).not.toContain(String(game.state.generator[0]));
});
