import type { GroupsOdds } from '#shared/combat/groups/grouping';
import { cancelAndGroup } from '#shared/combat/groups/mechanic';
import { groupsOdds } from '#shared/combat/groups/odds';
import { simulateOdds } from '#shared/combat/groups/simulate';
import { describeHarm } from '#shared/rules/schema/describeEffects';
import { sum } from '#shared/util/lists';
import { expect, test } from 'vitest';
import known from './known-odds.json';
import { MELEE, RULES, everyRoll, groupsTable, strike, withDice } from './tables';

const TARGETS = [24, 18, 12, 6];

function chanceOf({ outcomes }: GroupsOdds, targets: number[]): number {
  return outcomes.find((outcome) => outcome.targets.join() === targets.join())?.probability ?? 0;
}

test.each(known.pools)("$attack dice against $defence have Icepool's odds", (pool) => {
  const odds = groupsOdds(TARGETS, { ...pool, faces: 6 }, 'full');
  expect(odds.margin).toBe(0);
  expect(odds.outcomes.map((o) => o.targets)).toEqual(pool.outcomes.map((o) => o.targets));
  for (const { targets, probability } of pool.outcomes) {
    expect(chanceOf(odds, targets) / probability).toBeCloseTo(1, 10);
  }
});

test.each([
  { die: 6, attack: 3, defence: 2, table: MELEE },
  { die: 4, attack: 5, defence: 1, table: groupsTable({ 11: '9 SP', 4: '3 SP', 2: '1 SP' }) },
  { die: 3, attack: 3, defence: 4, table: groupsTable({ 5: '2 SP', 1: '1 SP' }, true) },
  { die: 12, attack: 2, defence: 1, table: groupsTable({ 20: 'Eliminated', 7: 'Retire' }) },
])('the odds of $attack d$die against $defence are those of every roll resolved', (fight) => {
  const { die, attack, defence, table } = fight;
  const rules = { ...RULES, die };
  const rolls = everyRoll(attack + defence, die);
  const counts = new Map<string, number>();
  for (const roll of rolls) {
    const rolling = cancelAndGroup.resolve(table, strike(attack, defence), rules);
    const { value } = withDice(rolling, roll.slice(0, attack), roll.slice(attack));
    const text = describeHarm(value.target, RULES);
    counts.set(text, (counts.get(text) ?? 0) + 1);
  }
  const { outcomes } = cancelAndGroup.forecast(table, strike(attack, defence), rules, 'quick');
  expect(outcomes).toHaveLength(counts.size);
  for (const { target, probability } of outcomes) {
    expect(probability * rolls.length).toBeCloseTo(counts.get(describeHarm(target, RULES)) ?? 0, 6);
  }
});

test.each([
  { faces: 6, attack: 16, defence: 30, effort: 'quick' },
  { faces: 10, attack: 12, defence: 6, effort: 'full' },
  { faces: 6, attack: 0, defence: 3, effort: 'quick' },
] as const)('$attack d$faces are exact at $effort effort, and add up to 1', (pools) => {
  const { outcomes, margin } = groupsOdds(TARGETS, pools, pools.effort);
  expect(margin).toBe(0);
  expect(sum(outcomes.map(({ probability }) => probability))).toBeCloseTo(1, 10);
});

test('pools too large to count are simulated, with their margin', () => {
  const { outcomes, margin } = groupsOdds(TARGETS, { faces: 12, attack: 20, defence: 5 }, 'quick');
  expect(margin).toBeGreaterThan(0);
  expect(sum(outcomes.map(({ probability }) => probability))).toBeCloseTo(1, 10);
});

test.each([[TARGETS], [[5, 3]]])('simulated odds on %j lie within their margin', (rows) => {
  const pools = { faces: 6, attack: 12, defence: 4 };
  const simulated = simulateOdds(rows, pools, 5_000_000);
  expect(simulated.margin).toBeLessThan(0.03);
  for (const { targets, probability } of groupsOdds(rows, pools, 'full').outcomes) {
    expect(Math.abs(chanceOf(simulated, targets) - probability)).toBeLessThan(simulated.margin);
  }
});

test('the odds do not depend on what was asked before', () => {
  const ask = (attack: number, effort: 'quick' | 'full'): GroupsOdds =>
    groupsOdds([25, 19, 13, 7], { faces: 6, attack, defence: 3 }, effort);
  const before = [ask(5, 'full'), ask(19, 'quick')];
  expect(ask(20, 'full').margin).toBe(0);
  expect([ask(5, 'full'), ask(19, 'quick')]).toEqual(before);
});

test('an edited table has its own odds', () => {
  const chanceOfHarm = (target: number): number | undefined =>
    cancelAndGroup.forecast(groupsTable({ [target]: '1 SP' }), strike(1, 0), RULES, 'quick')
      .outcomes[0]?.probability;
  expect(chanceOfHarm(6)).toBeCloseTo(1 / 6);
  expect(chanceOfHarm(4)).toBeCloseTo(1 / 2);
});
