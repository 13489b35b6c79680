import { expect, test } from 'vitest';
import { undo } from '#shared/battle/history/history';
import { lastTake } from '#shared/battle/history/retake';
import { assertDefined } from '#shared/util/result';
import { actionsInWords } from '../../src-renderer/play/overrule/takenBack';
import { showOf } from '../../src-renderer/player/show';
import { Skirmish, orderOf } from '../support/skirmish';
import { Hosted } from './umpiring';

/** A melee in which b loses 1 SP, then a move and a plot. */
function played() {
  const { battle } = new Skirmish({
    blue: { a: 'spearmen D5', c: 'spearmen H8', gun: 'howitzers A8' },
    red: { b: 'spearmen D4' },
  });
  const game = new Hosted(battle).take(orderOf('a', { melee: 'b' })).roll('66 - - -');
  game.take(orderOf('c', { to: 'H7' })).take(orderOf('gun', { plan: 'A4' }));
  const take = assertDefined(lastTake(game.battle), 'a combat');
  return { game, take, blow: assertDefined(take.blows[0], 'a blow').key };
}

test('the actions that a changed result would take back are named, secrets aside', () => {
  const { game, take } = played();
  expect(actionsInWords(game.state, take.since, 'public')).toEqual([
    'c moved to H7.',
    'gun planned fire in secret.',
  ]);
  expect(actionsInWords(game.state, take.since, 'host')[1]).toContain('on A4');
});

test('the player screen drops what was taken back, until that is undone', () => {
  const { game, take, blow } = played();
  const before = showOf(game.battle, [], 'board');
  game.take({ type: 'retake', entry: take.entry, blow, picks: [1] });
  const told = JSON.stringify(showOf(game.battle, [], 'board').lines);
  expect(told).toContain('changed the result');
  expect(told).not.toMatch(/1 SP|H7|planned fire/);
  expect(showOf(undo(game.battle), [], 'board')).toEqual(before);
});

test('the old dice are not shown while their replacements are owed', () => {
  const { game, take } = played();
  game.take({ type: 'retake', entry: take.entry, blow: null });
  expect(showOf(game.battle, [], 'board').rolls).toEqual([]);
});
