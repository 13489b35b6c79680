import { describe, expect, test } from 'vitest';
import { standingOf } from '#shared/battle/fighting/victory';
import { act, redo, startBattle, undo } from '#shared/battle/history/history';
import { lastTake } from '#shared/battle/history/retake';
import { readyUnits } from '#shared/battle/sequences/sequences';
import type { Action } from '#shared/battle/state/actions';
import { SEQUENCE_KINDS, withSequence } from '#shared/rules/schema/sequence';
import { assertDefined, unwrap } from '#shared/util/result';
import { scenarioNamed } from '../support/shipped';
import { Skirmish, orderOf } from '../support/skirmish';
import { Hosted } from './umpiring';

const ARMIES = {
  blue: { a: 'spearmen D5', gun: 'howitzers A8' },
  red: { b: 'spearmen D4', c: 'spearmen H1' },
};
const hosted = () => new Hosted(new Skirmish(ARMIES).battle);

test.each<[Action, string]>([
  [
    { type: 'amend', unit: 'b', changes: { at: 'H8', sp: 9, markers: ['disordered'] } },
    'The host set b: on H8, 9 SP, Disordered.',
  ],
  [
    { type: 'addUnit', name: 'Militia', side: 1, unitType: 'archers', at: 'A1' },
    'The host added Militia to Red, on A1.',
  ],
  [{ type: 'removeUnit', unit: 'c' }, 'The host took c out of the game.'],
  [{ type: 'note', text: 'Lunch' }, 'Note: Lunch'],
])('%j is logged, saved and undone', (action, line) => {
  const game = hosted();
  const before = game.state;
  expect(game.take(action).reopen().story.at(-1)).toBe(line);
  expect(undo(game.battle).state).toEqual(before);
});

test.each<[Action, RegExp]>([
  [{ type: 'amend', unit: 'b', changes: { at: 'D5' } }, /a is already on D5/],
  [{ type: 'amend', unit: 'b', changes: { at: 'Z9' } }, /Z9 is off the board/],
  [{ type: 'amend', unit: 'b', changes: { sp: -1 } }, /sp/i],
  [{ type: 'amend', unit: 'b', changes: { markers: ['asleep'] } }, /no marker "asleep"/],
  [{ type: 'addUnit', name: 'Militia', side: 1, unitType: 'archers' }, /needs a square/],
  [{ type: 'note', text: ' ' }, /empty/],
])('%j is refused', (action, cause) => {
  expect(hosted().why(action)).toMatch(cause);
});

test('a unit that is removed is no loss, but one set to 0 SP is', () => {
  const lost = (action: Action) => standingOf(hosted().take(action).state, 0).lostSp;
  expect(lost({ type: 'removeUnit', unit: 'gun' })).toBe(0);
  expect(lost({ type: 'amend', unit: 'gun', changes: { sp: 0 } })).toBe(hosted().unit('gun').sp);
});

test('a gun that the host moves loses its plot', () => {
  const game = hosted().take(orderOf('gun', { plan: 'A4' }));
  expect(game.take({ type: 'amend', unit: 'gun', changes: { at: 'B8' } }).state.plots).toEqual([]);
});

test('an overrule can break an army, and another can bring it back to play on', () => {
  const game = hosted().take({ type: 'amend', unit: 'c', changes: { sp: 0 } });
  expect(game.state.verdict?.winner).toBe(0);
  game.take({ type: 'amend', unit: 'c', changes: { sp: 7, at: 'H2' } }).reopen();
  expect(game.state).toMatchObject({ verdict: null, turn: 2, acting: 0 });
});

test.each(SEQUENCE_KINDS)('under %s, play goes on when the unit to act is removed', (kind) => {
  const game = new Hosted(startBattle(withSequence(scenarioNamed('first-clash'), kind), 1));
  const unit = assertDefined(readyUnits(game.state)[0], 'a unit').id;
  expect(readyUnits(game.take({ type: 'removeUnit', unit }).reopen().state)).not.toEqual([]);
});

describe('the last result', () => {
  /** a scores 12 for 1 SP, and b scores 6 for a Disordered. */
  const fought = () =>
    hosted()
      .take(orderOf('a', { melee: 'b' }))
      .roll('66 - 6 -');
  const retake = (game: Hosted, blow: number | null, picks?: number[]): Action => {
    const { entry, blows } = assertDefined(lastTake(game.battle), 'a combat');
    return {
      type: 'retake',
      entry,
      blow: blow === null ? null : assertDefined(blows[blow], 'a blow').key,
      ...(picks && { picks }),
    };
  };
  const both = (game: Hosted) => [game.look('a'), game.look('b')];

  test('can be changed for one blow, which leaves the other as it was, and undone', () => {
    const game = fought();
    const before = game.state;
    expect(both(game.take(retake(game, 0, [5])).reopen())).toEqual(['7sp disordered', '5sp']);
    expect(undo(game.battle).state).toEqual(before);
    expect(redo(undo(game.battle)).state).toEqual(game.state);
    expect(both(game.take(retake(game, 1, [1])).reopen())).toEqual(['7sp', '5sp']);
  });

  test('can be rolled again for one blow with real dice, and saved half way', () => {
    const game = fought();
    game.take(retake(game, 0)).roll('1').reopen().roll('-');
    expect([...both(game), game.state.owed]).toEqual(['7sp disordered', '7sp', null]);
    expect(both(new Hosted(undo(game.battle)))).toEqual(['7sp disordered', '6sp']);
  });

  test('is rolled again by the app with new dice each time', () => {
    const game = new Hosted(unwrap(act(hosted().battle, orderOf('a', { melee: 'b' }))));
    const thrown = new Set<string>();
    for (let times = 0; times < 3; times++) {
      thrown.add(JSON.stringify(lastTake(game.battle)?.rolls));
      game.battle = unwrap(act(game.battle, retake(game, null)));
    }
    expect(thrown.size).toBe(3);
  });

  test('takes back whatever was done after it', () => {
    const game = fought().take(orderOf('gun', { to: 'B8' }));
    expect(lastTake(game.battle)?.since).toHaveLength(1);
    expect(
      game
        .take(retake(game, 0, [1]))
        .reopen()
        .unit('gun').at,
    ).toBe('A8');
  });
});
