// The conditions of modifiers. Each is made into a function once, since the computer asks millions of times.
import type { PoolModifier } from '../../combat/pool';
import { isTrue } from '../../rules/formulas/evaluate';
import type { Attack, Condition, Modifier } from '../../rules/schema/modifier';
import type { Ruleset } from '../../rules/schema/ruleset';
import type { FormulaSource } from '../../rules/schema/values';
import type { Situation } from '../state/state';
import type { FightContext } from './context';
import { fightFormula, type FightFacts } from './values';

/** All that a condition can look at. `self` is the combatant whose pool is being made. */
export interface Circumstances {
  view: Situation;
  fight: FightFacts;
  self: FightContext;
  enemy: FightContext | null;
  observed?: boolean;
  rangedIn?: boolean;
}

/** How many times a condition counts. Most hold once or not at all. */
type Test = (at: Circumstances) => number | boolean;
type UnitTest = (unit: FightContext, other: FightContext | null) => number | boolean;

function unitTestOf(condition: Extract<Condition, { who: string }>): UnitTest {
  switch (condition.test) {
    case 'aspect':
      return (unit) => condition.arcs.includes(unit.struckIn);
    case 'terrain':
      return (unit) => unit.terrain?.id === condition.terrain;
    case 'cover':
      return (unit) => unit.terrain?.cover ?? 0;
    case 'higherGround':
      return (unit, other) => (unit.terrain?.height ?? 0) > (other?.terrain?.height ?? 0);
    case 'marker':
      return (unit) => unit.markers.includes(condition.marker);
    case 'trait':
      return (unit) => unit.traits.includes(condition.trait);
    case 'friendAdjacent':
      return (unit) => unit.friendTraits().includes(condition.trait);
    case 'neighbours':
      return (unit) => unit.values?.[condition.count] ?? unit.neighbours(condition.count);
    case 'moved':
      return (unit) => unit.moved > 0;
    case 'technology':
      return ({ level }, other) =>
        level === null ? 0 : Math.max(0, level - (other?.level ?? level));
  }
}

function formulaTestOf(ruleset: Ruleset, source: FormulaSource): Test {
  const value = fightFormula(ruleset, source);
  return (at) => isTrue(value(at));
}

/** Leaving out its `not`. */
function plainTestOf(
  ruleset: Ruleset,
  modifier: Modifier,
  condition: Exclude<Condition, { test: 'attack' }>,
): Test {
  switch (condition.test) {
    case 'formula':
      return formulaTestOf(ruleset, condition.formula);
    case 'observed':
      return (at) => at.observed ?? false;
    case 'rangedIn':
      return (at) => at.rangedIn ?? false;
    case 'byHand':
      return (at) => at.self.ticked.includes(modifier.id);
    default: {
      const test = unitTestOf(condition);
      if (condition.who === 'self') return (at) => test(at.self, at.enemy);
      return (at) => at.enemy !== null && test(at.enemy, at.self);
    }
  }
}

/** What a modifier does to a value: `null` when it does not apply. */
export type Change = (at: Circumstances) => PoolModifier | null;

/** For one kind of attack, whose own conditions are settled here. `null` if they rule it out. */
export function changeBy(
  ruleset: Ruleset,
  modifier: Modifier,
  attack: Attack | null,
): Change | null {
  const { label, amount: each, times = 1, when } = modifier;
  const limit = modifier.limit ?? Infinity;
  const isRuledOut = when.some(
    (one) => one.test === 'attack' && (attack !== null && one.kinds.includes(attack)) === one.not,
  );
  if (isRuledOut) return null;
  const tests = when
    .filter((condition) => condition.test !== 'attack')
    .map((condition): Test => {
      const test = plainTestOf(ruleset, modifier, condition);
      return condition.not ? (at): boolean => !test(at) : test;
    });
  return (at) => {
    let counts = 1;
    for (const test of tests) {
      const met = test(at);
      if (!met) return null;
      if (met !== true) counts *= met;
    }
    const amount = Math.max(-limit, Math.min(limit, each * counts));
    if (times !== 1) return { label, amount, times: times ** Math.min(limit, counts) };
    return amount === 0 ? null : { label, amount };
  };
}
