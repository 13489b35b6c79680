import { expect, test } from 'vitest';
import { type Battle, act, begin } from '#shared/battle/history/history';
import type { Action } from '#shared/battle/state/actions';
import type { Order } from '#shared/rules/schema/order';
import type { Ruleset } from '#shared/rules/schema/ruleset';
import { byId } from '#shared/util/lists';
import { unwrap } from '#shared/util/result';
import { facingOff } from '../support/layouts';
import { sourcesIn } from '../support/sources';

/** The same armies, with the same dice to come, and no squares. */
function offTheBoard({ opening }: Battle): Battle {
  const units = Object.values(opening.units).map((unit) => [unit.id, { ...unit, at: null }]);
  return begin({ ...opening, umpired: true, units: Object.fromEntries(units) });
}

/** A real table is told that nothing is in the way, and that the fire comes down on `b`. */
function play(battle: Battle, actions: Action[]) {
  for (const action of actions) {
    battle = unwrap(act(battle, action));
    for (let { owed } = battle.state; owed; { owed } = battle.state) {
      const choice = Math.max(0, owed.choices.indexOf('b')) + 1;
      battle = unwrap(act(battle, { type: 'answer', choice }));
    }
  }
  const { units, generator } = battle.state;
  const decided = battle.log
    .flatMap(({ events }) => events)
    .flatMap((event) => (event.type === 'shotFell' ? [event.pool, event.readings] : event))
    .filter(({ type }) => !['moved', 'fellBack', 'turned', 'plotted'].includes(type));
  return { decided, generator, units: Object.values(units).map((one) => [one.sp, one.markers]) };
}

function neverStrays({ tables, plannedFire }: Ruleset): void {
  for (const entry of byId(tables, plannedFire.fallOfShot).legend) entry.shot = 'onTarget';
}

const CASES: [string, string, string, Order['deed'], Order['stated']][] = [
  ['a melee', 'spearmen D5', 'spearmen D4', { kind: 'melee', target: 'b' }, {}],
  [
    'a melee in the rear',
    'spearmen D5',
    'spearmen D4 north',
    { kind: 'melee', target: 'b' },
    { enemy: { struckIn: 'rear' } },
  ],
  ['a shot', 'archers D6', 'spearmen D4', { kind: 'shoot', target: 'b' }, {}],
  ['a rally', 'spearmen D6 disordered', 'spearmen D2', { kind: 'rally' }, {}],
  ['planned fire', 'howitzers D8', 'spearmen D4', { kind: 'plan', square: 'D4' }, {}],
];

test.each(CASES)('%s goes the same way on both battlefields', (_, blue, red, deed, stated) => {
  const { battle } = facingOff(blue, red, { rules: neverStrays });
  const turn = (order: Order): Action[] => [
    { type: 'order', order },
    { type: 'pass' },
    { type: 'pass' },
  ];
  const onBoard = play(battle, turn({ unit: 'a', deed }));
  expect(onBoard.decided.some(({ type }) => type === 'struck' || type === 'rallied')).toBe(true);
  expect(play(offTheBoard(battle), turn({ unit: 'a', deed, stated }))).toEqual(onBoard);
});

test('no rule asks whether there is a board', () => {
  // A view hands the field on without looking at it.
  const asking = sourcesIn('src-shared').filter(({ text }) =>
    /hasBoard\(|\.umpired\b(?!,)/.test(text),
  );
  expect(asking.map(({ path }) => path)).toEqual([
    'src-shared/battle/battlefield/battlefields.ts',
    'src-shared/files/battle/version1Shapes.ts',
    'src-shared/present/narration/narrate.ts',
    'src-shared/present/position.ts',
  ]);
});
