import { describe, expect, test } from 'vitest';
import { standingOf } from '#shared/battle/fighting/victory';
import type { Action } from '#shared/battle/state/actions';
import type { Amendment } from '#shared/battle/state/events';
import { byOneRoll, partyOf } from '../support/parties';
import { Skirmish, orderOf } from '../support/skirmish';
import { Hosted } from './umpiring';

/** Spearmen have 7 SP. */
const ARMIES = {
  blue: { a: 'spearmen D5', spare: 'spearmen A8' },
  red: { b: 'spearmen D4', c: 'spearmen H1', d: 'spearmen A1' },
};
const hosted = () => new Hosted(new Skirmish(ARMIES).battle);

function amend(game: Hosted, name: string, ...changes: Amendment[]): string {
  for (const one of changes) game.take({ type: 'amend', unit: game.unit(name).id, changes: one });
  const { sp, startSp } = game.reopen().unit(name);
  return `${sp}/${startSp}`;
}
const typed = (...figures: number[]): Amendment[] => figures.map((sp) => ({ sp }));

test('44 corrected to 4 leaves the battle as if 4 had been typed', () => {
  const [slipped, careful] = [hosted(), hosted()];
  amend(slipped, 'b', ...typed(44, 4));
  amend(careful, 'b', ...typed(4));
  expect(slipped.state).toEqual(careful.state);
  expect(slipped.state.verdict).toBeNull();
  expect(standingOf(slipped.state, 1)).toMatchObject({ startSp: 21, lostSp: 3 });
});

test.each([
  [[9], '9/9'],
  [[44, 9], '9/9'],
  [[44, 444, 40, 4], '4/7'],
  [[3, 44, 3], '3/7'],
  [[1, 7], '7/7'],
  [[44, 0], '0/7'],
])('a unit of 7 SP set to %j stands at %s', (figures, standing) => {
  expect(amend(hosted(), 'b', ...typed(...figures))).toBe(standing);
});

test('what was lost in a fight before the correction is still lost', () => {
  const game = hosted();
  amend(game, 'b', { sp: 99 });
  game.take(orderOf('a', { melee: 'b' })).roll('66 - - -');
  expect(amend(game, 'b', { sp: 8 })).toBe('8/9');
});

test('a starting strength that is stated holds, and can itself be corrected', () => {
  const game = hosted();
  expect(amend(game, 'b', { sp: 12, startSp: 12 }, { sp: 10 })).toBe('10/12');
  expect(amend(game, 'b', { sp: 0, startSp: 120 })).toBe('0/120');
  expect(game.state.verdict?.winner).toBe(0);
  expect(amend(game, 'b', { startSp: 2 })).toBe('0/2');
  expect(game.state.verdict).toBeNull();
  expect(game.story.filter((line) => line === 'b left the field.')).toHaveLength(1);
  expect(game.why({ type: 'amend', unit: 'c', changes: { startSp: 6 } })).toMatch(
    /less than the 7/,
  );
});

test.each([
  [44, [4], '4/4'],
  [44, [4, 3], '3/4'],
  [4, [3], '3/4'],
  [4, [44, 4], '4/4'],
  [9, [0], '0/9'],
])('a unit added with %i SP and set to %j stands at %s', (sp, figures, standing) => {
  const game = hosted();
  game.take({ type: 'addUnit', name: 'New', side: 1, unitType: 'spearmen', at: 'H4', sp });
  expect(amend(game, 'New', ...typed(...figures))).toBe(standing);
});

describe('a party that came wounded, with 6 HP', () => {
  const who = { unit: 'a', member: 'm1' };
  function tended(...actions: Action[]): string {
    const game = new Hosted(new Skirmish({ ...ARMIES, rules: byOneRoll }).battle);
    const party = { ...partyOf([{ hp: 40, wounds: 38 }, {}]), name: 'a' };
    for (const action of [{ type: 'bringParty', unit: 'a', party } as const, ...actions])
      game.take(action);
    return amend(game, 'a');
  }

  test('loses nothing when too much healing is taken back', () => {
    const hurt = (hp: number): Action => ({ type: 'hurt', ...who, hp });
    expect(tended({ type: 'heal', ...who, hp: 33 }, hurt(20), hurt(10))).toBe('9/9');
  });

  test('still loses what it is hurt by', () => {
    expect(tended({ type: 'hurt', ...who, hp: 1 })).toBe('5/6');
  });
});
