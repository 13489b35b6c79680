// In a build, `scripts/readAhead.js` replaces this file with what it reads.
import type { Ruleset } from '../rules/schema/ruleset';
import { scenarioSchema, type Scenario } from '../rules/schema/scenario';
import { readersOf } from './shippedFolder';
import ruleFiles from './shippedRuleFiles';

const FILES = import.meta.glob<string>('../../resources/scenarios/*.sandtable', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** An id stands for a copy of a shipped ruleset, which would be half of the file. */
export interface ScenarioFile extends Omit<Scenario, 'ruleset'> {
  ruleset: Ruleset | string;
}

function shortened(scenario: Scenario): ScenarioFile {
  const { id } = scenario.ruleset;
  return ruleFiles.has(id) ? { ...scenario, ruleset: id } : scenario;
}

export default readersOf(FILES, scenarioSchema.transform(shortened));
