import type { Outcome } from '#shared/combat/mechanic';
import { bySteps } from '#shared/combat/procedure/mechanic';
import { stepOdds } from '#shared/combat/procedure/stepOdds';
import { seededChance } from '#shared/dice/generator';
import type { Rolling } from '#shared/dice/roll';
import { harmKey } from '#shared/rules/schema/effect';
import { describe, expect, test } from 'vitest';
import { everyRoll } from '../combat/tables';
import { sweepSeeds } from '../support/sweep';
import { PARTS, randomProcedure } from './randomProcedure';
import { KNOWN_CASES, outcomeInWords, procedureOf, rulesWith, strikeOf } from './rules';

const RULES = rulesWith();
const named = (id: string, rules = RULES) => rules.procedures.find((one) => one.id === id)!;
const oddsOf = (id: string, set = {}, rules = RULES) =>
  bySteps.forecast(named(id, rules), strikeOf(rules, set), rules, 'full');

type Chance = Outcome & { probability: number };

function tally(chances: Chance[], keyOf: (one: Outcome) => string) {
  const sums: Record<string, number> = {};
  for (const one of chances) sums[keyOf(one)] = (sums[keyOf(one)] ?? 0) + one.probability;
  return sums;
}

function expectSame(got: Record<string, number>, wanted: Record<string, number>, about = '') {
  expect(Object.keys(got).sort(), about).toEqual(Object.keys(wanted).sort());
  const worst = Math.max(...Object.keys(got).map((key) => Math.abs(got[key] - wanted[key])));
  expect(worst, about).toBeLessThan(1e-10);
}

test.each(KNOWN_CASES)(
  '$procedure with $set has the known chances',
  ({ procedure, set, chances }) => {
    const { outcomes, margin } = oddsOf(procedure, set);
    expect(margin).toBe(0);
    expectSame(tally(outcomes, outcomeInWords), chances);
  },
);

/** Runs the resolver on every way that its dice can fall. `null` if there are too many. */
function byEveryRoll(begin: () => Rolling<Outcome>, most: number): Chance[] | null {
  const chances: Chance[] = [];
  const open = [{ rolls: [] as number[][], probability: 1 }];
  for (let path = open.pop(); path; path = open.pop()) {
    const { rolls, probability } = path;
    const rolling = begin();
    let next = rolling.next();
    for (let used = 0; !next.done && (next.value.kind === 'pick' || used < rolls.length);)
      next = rolling.next(next.value.kind === 'pick' ? [] : rolls[used++]);
    if (next.done) {
      chances.push({ ...next.value, probability });
      continue;
    }
    const { count, faces } = next.value;
    if (chances.length + open.length + faces ** count > most) return null;
    for (const roll of everyRoll(count, faces))
      open.push({ rolls: [...rolls, roll], probability: probability / faces ** count });
  }
  return chances;
}

test('the odds of a random procedure are those of every roll put through the resolver', () => {
  const seeds = sweepSeeds(150);
  const keyOf = ({ striker, target }: Outcome) => `${harmKey(striker)} / ${harmKey(target)}`;
  const base = rulesWith(PARTS);
  const compared = seeds.filter((seed) => {
    const procedure = { ...procedureOf(randomProcedure(seededChance(seed))), notes: '' };
    const rules = { ...base, procedures: [...base.procedures, procedure] };
    const strike = strikeOf(rules, {
      'attacker.attack': 2,
      'defender.defence': 1,
      'defender.horse': seed % 2,
    });
    const counted = byEveryRoll(() => bySteps.resolve(procedure, strike, rules), 1500);
    if (!counted) return false;
    const { outcomes, margin } = bySteps.forecast(procedure, strike, rules, 'full');
    expect(margin).toBe(0);
    expectSame(tally(outcomes, keyOf), tally(counted, keyOf), JSON.stringify(procedure.steps));
    return outcomes.length > 1;
  });
  expect(compared.length).toBeGreaterThan(seeds.length / 2);
});

describe('large handfuls', () => {
  test('sixty dice to hit and save are exact, with the mean of a binomial', () => {
    const rules = rulesWith({
      procedures: [
        procedureOf([
          { do: 'roll', name: 'shots', count: 60 },
          { do: 'count', name: 'hits', dice: 'shots', atLeast: 3 },
          { do: 'roll', name: 'saves', by: 'defender', count: 'hits' },
          { do: 'count', name: 'saved', dice: 'saves', atLeast: 5 },
          { do: 'apply', effect: '1 SP', times: 'hits - saved' },
        ]),
      ],
    });
    const { outcomes, margin } = oddsOf('test', {}, rules);
    const mean = outcomes.reduce((sum, one) => sum + one.probability * one.target.spLoss, 0);
    expect([margin, outcomes.length]).toEqual([0, 61]);
    expect(mean).toBeCloseTo((60 * 4) / 9, 9);
  });

  test('twelve dice against twelve cancel exactly, and favour neither side', () => {
    const { outcomes, margin } = oddsOf('mutual-cancelling', {
      'attacker.attack': 12,
      'defender.attack': 12,
    });
    const swapped = outcomes.map((one) => ({ ...one, striker: one.target, target: one.striker }));
    expect(margin).toBe(0);
    expectSame(tally(outcomes, outcomeInWords), tally(swapped, outcomeInWords));
  });

  test('a count past the limit is held to it, and the odds name the step', () => {
    const strike = strikeOf(RULES, { 'attacker.attack': 150, range: 1 });
    const { overLimit } = bySteps.forecast(named('symbols'), strike, RULES, 'quick');
    expect(overLimit).toEqual({ step: 0, wanted: 150, most: 100 });
  });
});

test('a step has odds of its own', () => {
  const strike = strikeOf(RULES, { 'attacker.attack': 2 });
  const hits = stepOdds(named('hit-and-save'), 1, strike, RULES, 'full');
  expect(hits).toMatchObject({ kind: 'number', margin: 0 });
  expect([...hits.distribution].map((one) => one.probability)).toEqual([0.25, 0.5, 0.25]);
});
