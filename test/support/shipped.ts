import { shippedRulesets, shippedScenarios } from '#shared/files/shipped';
import type { Ruleset } from '#shared/rules/schema/ruleset';
import type { Scenario } from '#shared/rules/schema/scenario';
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
