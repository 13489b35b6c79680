import { plainStrike } from '#shared/combat/mechanic';
import { mechanicOf, workingView, type Table } from '#shared/combat/mechanics';
import { handful } from '#shared/combat/views';
import { expect, test } from 'vitest';
import { STANDARD } from '../support/parties';
import { MELEE, RULES, lookupTable, withDice } from './tables';

const WEATHER = lookupTable([
  [1, 1, '–'],
  [2, 2, 'Pinned'],
  [3, 3, 'Attacker retires'],
  [4, 6, 'Fog rolls in'],
]);

function rolled(table: Table, ...rolls: number[][]) {
  return withDice(mechanicOf(table).resolve(table, plainStrike(6, 0), RULES), ...rolls).value
    .working;
}

test('a handful is sorted, with one die struck out for each that was cancelled', () => {
  const { dice } = handful('Attack', [2, 6, 5, 6], 6, { cancelled: [6, 2], needs: 5 });
  expect(dice).toEqual([
    { face: 6, cancelled: true, scoring: true },
    { face: 6, cancelled: false, scoring: true },
    { face: 5, cancelled: false, scoring: true },
    { face: 2, cancelled: true, scoring: false },
  ]);
});

test.each<[string, Table, number[]]>([
  ['nothing', MELEE, [1, 2]],
  ['markers', MELEE, [6, 1]],
  ['more', MELEE, [6, 6, 6, 6, 6]],
  ['nothing', WEATHER, [1]],
  ['markers', WEATHER, [2]],
  ['more', WEATHER, [3]],
  ['words', WEATHER, [4]],
  ['more', STANDARD, [6]],
])('a mechanic says that its result asks for %s (%#)', (nature, table, dice) => {
  expect(mechanicOf(table).working.nature(rolled(table, dice), RULES, table)).toBe(nature);
});

test('a result from a look-up table that has since gone is only words', () => {
  expect(mechanicOf(WEATHER).working.nature(rolled(WEATHER, [3]), RULES, undefined)).toBe('words');
});

test.each<[string[], Table, number[]]>([
  [['dice', 'dice', 'rows'], MELEE, [6, 5, 3]],
  [['dice', 'reading'], WEATHER, [4]],
  [['sum', 'faces', 'list'], STANDARD, [2]],
])('a working is shown as %j, with the dice that were rolled', (kinds, table, dice) => {
  const { steps, handfuls } = workingView(rolled(table, dice));
  expect(steps.map(({ kind }) => kind)).toEqual(kinds);
  expect(handfuls.flatMap((one) => one.dice.map(({ face }) => face))).toEqual(dice);
});
