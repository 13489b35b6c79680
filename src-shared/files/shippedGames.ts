import type { Ruleset } from '../rules/schema/ruleset';
import type { Scenario } from '../rules/schema/scenario';
import { groupedBy } from '../util/lists';
import { RULESETS, shippedScenarios } from './shipped';

/** A shipped ruleset, with the scenarios that are played by it. */
export interface ShippedGame {
  ruleset: Ruleset;
  scenarios: Scenario[];
}

/** A scenario with rules of its own has the standard ones, cut down or in another turn sequence. */
function gameOf({ ruleset }: Scenario): string {
  return RULESETS.ids.includes(ruleset.id) ? ruleset.id : 'standard';
}

export function shippedGames(): ShippedGame[] {
  const byGame = groupedBy(shippedScenarios(), gameOf);
  return RULESETS.ids.flatMap((id) => {
    const scenarios = byGame.get(id);
    const ruleset = scenarios && RULESETS.find(id);
    return ruleset ? { ruleset, scenarios } : [];
  });
}
