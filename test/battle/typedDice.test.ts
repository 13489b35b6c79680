import { act } from '#shared/battle/history/history';
import type { Ruleset } from '#shared/rules/schema/ruleset';
import { describeProblem, unwrap } from '#shared/util/result';
import { expect, test } from 'vitest';
import { facingOff } from '../support/layouts';
import { byOneRoll } from '../support/parties';
import { oddsOnSquares } from '../support/shipped';
import { orderOf } from '../support/skirmish';

/** What becomes of typing no dice, then one, two and three, for the first roll of a melee. */
function typing(rules: (ruleset: Ruleset) => void): string[] {
  const { battle } = facingOff('spearmen D5', 'spearmen D4', { rules });
  const owing = unwrap(act(battle, orderOf('a', { melee: 'b' }), { then: 'table' }));
  return [[], [3], [3, 3], [3, 3, 3]].map((dice) => {
    const typed = act(owing, { type: 'roll', dice }, { then: 'table' });
    return typed.ok ? 'taken' : typed.problems.map(describeProblem).join();
  });
}

test('a one-roll round takes exactly one die', () => {
  expect(typing(byOneRoll)).toEqual([
    'This roll takes exactly 1 die, not 0.',
    'taken',
    'This roll takes exactly 1 die, not 2.',
    'This roll takes exactly 1 die, not 3.',
  ]);
});

test('a look-up table takes exactly its dice', () => {
  const typed = typing((ruleset) => Object.assign(ruleset, oddsOnSquares()));
  expect(typed.map((one) => one === 'taken')).toEqual([false, false, true, false]);
});

test('a pool may be of any size', () => {
  expect(new Set(typing(() => undefined))).toEqual(new Set(['taken']));
});
