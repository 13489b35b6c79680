import { groupDice, targetsEarned } from '#shared/combat/groups/bestGroups';
import { cancelAndGroup } from '#shared/combat/groups/mechanic';
import { resolveDice } from '#shared/combat/groups/resolve';
import { targetsByDividing } from '#shared/combat/groups/simulate';
import type { GroupsTable } from '#shared/combat/groups/table';
import { describeHarm } from '#shared/rules/schema/describeEffects';
import { sum } from '#shared/util/lists';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import known from './known-groups.json';
import { MELEE, RULES, SAMPLE, groupsTable, strike, withDice } from './tables';

const TARGETS = [24, 18, 12, 6];

function result(table: GroupsTable, attack: number[], defence: number[] = []): string {
  return describeHarm(resolveDice(table, attack, defence, RULES).target, RULES);
}

/** Tries every partition of the dice. */
function bruteForce(dice: number[], targets: number[], sums: number[] = []): number[] {
  const [die, ...rest] = dice;
  if (die === undefined) {
    return sums.flatMap((pips) => targets.find((t) => t <= pips) ?? []).sort((a, b) => b - a);
  }
  const key = (list: number[]): string => list.map((t) => String(t).padStart(3, '0')).join('');
  return [[...sums, die], ...sums.map((pips, at) => sums.with(at, pips + die))]
    .map((next) => bruteForce(rest, targets, next))
    .reduce((best, list) => (key(list) > key(best) ? list : best));
}

function rolls(mostDice: number): fc.Arbitrary<[number[], number[]]> {
  const dice = fc
    .integer({ min: 2, max: 12 })
    .chain((max) => fc.array(fc.integer({ min: 1, max }), { maxLength: mostDice, size: 'max' }));
  const targets = fc.uniqueArray(fc.integer({ min: 1, max: 26 }), { minLength: 1, maxLength: 6 });
  return fc.tuple(
    dice,
    targets.map((list) => list.toSorted((a, b) => b - a)),
  );
}

describe('the worked example', () => {
  test('6 6 5 3 2 2 against 6 3 1 1 leaves 6 5 2 2, which disorders', () => {
    const rolling = cancelAndGroup.resolve(SAMPLE, strike(6, 4), RULES);
    const { value, asked } = withDice(rolling, [6, 6, 5, 3, 2, 2], [6, 3, 1, 1]);
    expect(asked).toEqual([
      { kind: 'dice', id: 'attack', who: 'A', purpose: 'attack', count: 6, faces: 6, pool: true },
      { kind: 'dice', id: 'defence', who: 'B', purpose: 'defence', count: 4, faces: 6, pool: true },
    ]);
    expect(value.working).toMatchObject({
      cancelled: [6, 3],
      groups: [{ target: 12, dice: [6, 5, 2] }],
      unused: [2],
    });
    expect(value.score).toBe(12);
    expect(describeHarm(value.target, RULES)).toBe('Disordered');
  });

  test('a typed roll of the wrong size is used as it stands', () => {
    const rolling = cancelAndGroup.resolve(SAMPLE, strike(3, 4), RULES);
    const { value } = withDice(rolling, [4, 4, 4], [6, 5, 4, 2, 2]);
    expect(describeHarm(value.target, RULES)).toBe('Retire');
  });

  test('on the melee table the same dice cost 1 SP and disorder', () => {
    expect(result(MELEE, [6, 6, 5, 3, 2, 2], [6, 3, 1, 1])).toBe('1 SP');
    expect(result(MELEE, [4, 4, 4], [6, 5, 4, 2, 2])).toBe('Disordered');
  });
});

describe('grouping', () => {
  test.each(known.cases)('$attack against $defence earns $targets', (known) => {
    const { groups } = resolveDice(SAMPLE, known.attack, known.defence, RULES).working;
    expect(groups.map(({ target }) => target)).toEqual(known.targets);
  });

  test('the highest dice are not simply taken first', () => {
    expect(groupDice([6, 6, 6, 5, 5, 2], TARGETS).groups).toEqual([
      { target: 24, dice: [6, 6, 5, 5, 2] },
      { target: 6, dice: [6] },
    ]);
  });

  test("a die's pips go whole to one group", () => {
    expect(targetsEarned([5, 5, 5, 5, 5, 5], TARGETS)).toEqual([24]);
  });

  test('it finds the best of all partitions, and places every die once', () => {
    const property = fc.property(rolls(7), ([dice, targets]) => {
      const { groups, unused } = groupDice(dice, targets);
      expect(groups.map(({ target }) => target)).toEqual(bruteForce(dice, targets));
      expect(groups.filter((group) => sum(group.dice) < group.target)).toEqual([]);
      expect([...groups.flatMap((group) => group.dice), ...unused].sort()).toEqual(dice.toSorted());
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });

  test("the simulation's short cut never differs from the full search", () => {
    let taken = 0;
    const property = fc.property(rolls(16), ([dice, targets]) => {
      const quick = targetsByDividing(dice, targets);
      if (quick === null) return;
      taken++;
      expect(quick).toEqual(targetsEarned(dice, targets));
    });
    fc.assert(property, { seed: 2, numRuns: 400 });
    expect(taken).toBeGreaterThan(100);
  });

  test('the largest pools are grouped', () => {
    expect(targetsEarned(Array<number>(30).fill(8), TARGETS)).toEqual(Array(10).fill(24));
    expect(targetsEarned(Array<number>(20).fill(12), [240, 1])).toEqual([240]);
  });
});

describe('effects', () => {
  test('SP losses from several groups add up, and other effects apply once', () => {
    expect(result(groupsTable({ 6: '1 SP + Retire' }), [6, 6, 6])).toBe('3 SP + Retire');
  });

  test('a Retreat absorbs a Retire', () => {
    expect(result(groupsTable({ 12: 'Retreat', 6: 'Retire' }), [6, 6, 6])).toBe('Retreat');
  });

  test('a row of a cumulative table also gives every row below it', () => {
    const table = groupsTable({ 18: '1 SP', 12: '1 SP', 6: 'Disordered' }, true);
    expect(result(table, [6, 6, 6])).toBe('2 SP + Disordered');
    expect(result(table, [6, 6])).toBe('1 SP + Disordered');
  });
});

describe('pools', () => {
  test.each([
    ['an attack keeps one die', strike(2, 1, -5, -3), 6, '1 die', '0 dice'],
    ['a value of 0 rolls nothing', strike(0, 2, -1), 6, '0 dice', '2 dice'],
    ['small dice stop at 30', strike(29, 30, 4, 1), 8, '30 dice', '30 dice'],
    ['large dice stop at 20', strike(19, 3, 4), 10, '20 dice', '3 dice'],
  ])('%s', (_, fight, die, striker, target) => {
    expect(cancelAndGroup.totals(SAMPLE, fight, { ...RULES, die })).toEqual({ striker, target });
  });

  test('nobody is asked to roll no dice', () => {
    const { asked } = withDice(cancelAndGroup.resolve(SAMPLE, strike(1, 0), RULES), [6]);
    expect(asked.map(({ purpose }) => purpose)).toEqual(['attack']);
  });
});
