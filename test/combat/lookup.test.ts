import { readCell } from '#shared/combat/cells';
import { columnFor } from '#shared/combat/lookup/columns';
import { rollAndLookUp } from '#shared/combat/lookup/mechanic';
import { shotOf, type LookupTable } from '#shared/combat/lookup/table';
import { readTotal } from '#shared/combat/lookup/working';
import type { Outcome } from '#shared/combat/mechanic';
import { describeHarm } from '#shared/rules/schema/describeEffects';
import { sumEffects } from '#shared/rules/schema/effect';
import { describe, expect, test } from 'vitest';
import { RULES, everyRoll, lookupTable, strike, withDice } from './tables';

const LEGEND: LookupTable['legend'] = [
  { code: 'D', attacker: [], defender: [{ kind: 'marker', marker: 'disordered' }] },
  { code: 'R', attacker: [], defender: [{ kind: 'retreat', squares: 1 }] },
  { code: 'E', attacker: [], defender: [{ kind: 'eliminate' }] },
  { code: 'AR', attacker: [{ kind: 'retire', squares: 1 }], defender: [] },
  { code: 'Ar', attacker: [{ kind: 'retire', squares: 2 }], defender: [] },
  { code: 'EX', attacker: [], defender: [{ kind: 'exchange' }] },
  { code: 'Hit', attacker: [], defender: [], shot: 'onTarget' },
];
const COMBAT = lookupTable(
  [
    [2, 5, 'E/-', 'AR'],
    [6, 8, 'D1/1', '1/2R'],
    [10, 12, '-', 'EX'],
  ],
  { dice: '2d6', columns: ['1:1', '2:1'], legend: LEGEND },
);

const inWords = ({ striker, target }: Outcome): string =>
  `${describeHarm(striker, RULES)} / ${describeHarm(target, RULES)}`;

describe('the column', () => {
  const ODDS = ['1:2', '2:3', '1:1', '3:2', '2:1', '3:1+', 'Rout'];

  test.each([
    ["is rounded in the defender's favour", ODDS, 7, 4, '3:2'],
    ['is earned by exactly its odds', ODDS, 4, 6, '2:3'],
    ['is held at the bottom of the table', ODDS, 1, 9, '1:2'],
    ['is held at the top, short of any picked by hand', ODDS, 9, 0, '3:1+'],
    ['may be in falling order', ODDS.toReversed(), 5, 2, '2:1'],
    ['may be odds with dashes', ['1-2', '1-1', '2-1'], 6, 3, '2-1'],
    ['may be a percentage', ['<100%', '100%', '150%'], 5, 4, '100%'],
    ['may be a difference', ['≤−2', '-1', '0', '+1 to +2', '+3+'], 6, 4, '+1 to +2'],
    ['may be a range of differences', ['0', '1-2', '3-4'], 7, 4, '3-4'],
    ['is the first if none has a scale', ['Foot', 'Horse'], 9, 1, 'Foot'],
  ])('%s', (_, columns, attack, defence, label) => {
    expect(columns[columnFor({ ...COMBAT, columns }, attack, defence)]).toBe(label);
  });

  test('may be picked by hand', () => {
    const rolling = rollAndLookUp.resolve(COMBAT, { ...strike(9, 1), column: 0 }, RULES);
    expect(withDice(rolling, [1, 1]).value.working).toMatchObject({ column: '1:1', text: 'E/-' });
  });
});

test("values pick the column, and the defender's modifiers count against the roll", () => {
  const fight = strike(6, 3, 1, 3);
  const { value, asked } = withDice(rollAndLookUp.resolve(COMBAT, fight, RULES), [4, 6]);
  expect(asked).toEqual([
    { kind: 'dice', id: 'attack', who: 'A', purpose: 'attack', count: 2, faces: 6 },
  ]);
  expect(value.working).toMatchObject({ modifier: -2, total: 8, column: '2:1', row: '6–8' });
  expect(inWords(value)).toBe('1 SP / 2 SP + Retreat');
  expect(rollAndLookUp.totals(COMBAT, fight, RULES).striker).toBe('2d6 −2 on 2:1');
});

test('a roll beyond either end reads the end row, and one in a gap reads nothing', () => {
  expect([-4, 9, 40].map((total) => readTotal(COMBAT, total, 1).row)).toEqual([
    '2–5',
    null,
    '10–12',
  ]);
});

test.each([
  ['D1/2R', '1 SP + Disordered / 2 SP + Retreat'],
  ['E/–', 'Eliminated / No effect'],
  ['- / dr', 'No effect / Disordered + Retreat'],
  ['AR', 'Retire / No effect'],
  ['Ar', 'Retire 2 / No effect'],
  ['ex', 'No effect / Exchange'],
  ['2', 'No effect / 2 SP'],
  ['1 SP + Shaken', 'No effect / 1 SP + Shaken'],
  ['Retire / 1 SP', 'Retire / 1 SP'],
  ['Attacker retires; defender loses 1 SP and is pinned', 'Retire / 1 SP + Pinned'],
  ['Both lose 1 SP', '1 SP / 1 SP'],
  ['Flees the field', 'No effect / No effect'],
])('the cell "%s" means %s', (text, meaning) => {
  const { attacker = [], defender = [] } = readCell(COMBAT.legend, text, RULES) ?? {};
  expect(inWords({ striker: sumEffects(attacker), target: sumEffects(defender) })).toBe(meaning);
});

test('the odds are those of every roll resolved', () => {
  const fight = strike(4, 4, 1);
  const rolled = everyRoll(2, 6).map((dice) =>
    inWords(withDice(rollAndLookUp.resolve(COMBAT, fight, RULES), dice).value),
  );
  const { outcomes } = rollAndLookUp.forecast(COMBAT, fight, RULES, 'quick');
  expect(outcomes.map(inWords).sort()).toEqual([...new Set(rolled)].sort());
  for (const outcome of outcomes) {
    expect(outcome.probability * 36).toBeCloseTo(
      rolled.filter((text) => text === inWords(outcome)).length,
    );
  }
});

test('the legend says where planned fire falls', () => {
  expect(['hit', 'D', 'Miss'].map((text) => shotOf(COMBAT, text))).toEqual([
    'onTarget',
    null,
    null,
  ]);
});
