// All that is shipped. A command that needs only rules imports `shippedRules`, and starts sooner.
import type { Scenario } from '../rules/schema/scenario';
import { assertDefined } from '../util/result';
import { folder } from './shippedFolder';
import { RULESETS } from './shippedRules';
import scenarioFiles, { type ScenarioFile } from './shippedScenarioFiles';

export * from './shippedRules';

/** The lesson, the other battles of the first release by age, and then each game's easier one first. */
const FIRST = [
  'first-clash',
  'ambush',
  'two-crowns',
  'mirror',
  'river-crossing',
  'unequal',
  'zero-hour',
  'last-relay',
  'barrow',
  'three-wells',
  'signal-hill',
  'plain-of-reeds',
  'wolf-pass',
  'sound-of-the-guns',
  'harvest-ridge',
  'orchard-corner',
  'polder-bridges',
  'abbey-meadows',
  'last-road-out',
];

function withRules({ ruleset, ...rest }: ScenarioFile): Scenario {
  const isId = typeof ruleset === 'string';
  return { ...rest, ruleset: isId ? assertDefined(RULESETS.find(ruleset), ruleset) : ruleset };
}

export const SCENARIOS = folder(
  new Map([...scenarioFiles].map(([id, read]) => [id, (): Scenario => withRules(read())])),
  FIRST,
);

export function shippedScenarios(): Scenario[] {
  return SCENARIOS.ids.flatMap((id) => SCENARIOS.find(id) ?? []);
}
