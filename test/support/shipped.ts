import { shippedRulesets, shippedScenarios } from '#shared/files/shipped';
import type { Ruleset } from '#shared/rules/schema/ruleset';
import type { Scenario } from '#shared/rules/schema/scenario';
import { byId } from '#shared/util/lists';
import { assertDefined } from '#shared/util/result';

/** A copy that a test may change. */
export function standardRules(): Ruleset {
  const rules = shippedRulesets().find(({ id }) => id === 'standard');
  return structuredClone(assertDefined(rules, 'the standard rules'));
}

/** A copy that a test may change. */
export function scenarioNamed(id: string): Scenario {
  const scenario = shippedScenarios().find((one) => one.id === id);
  return structuredClone(assertDefined(scenario, id));
}

/** The standard game on squares, fought on the odds-ratio tables. A copy that a test may change. */
export function oddsOnSquares(): Ruleset {
  const { id, name, combat, tables } = structuredClone(byId(shippedRulesets(), 'odds-ratio'));
  return { ...standardRules(), id, name, combat, tables, charts: [] };
}

/** The games that show what a ruleset can say of command and victory. */
export const SHELF = [
  'stand-or-yield',
  'shield-and-standard',
  'drum-and-colours',
  'field-signals',
  'odds-ratio',
];
