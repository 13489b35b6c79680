// All that is shipped. A command that needs only rules imports `shippedRules`, and starts sooner.
import { scenarioSchema, type Scenario } from '../rules/schema/scenario';
import { folder, readersOf } from './shippedFolder';

export * from './shippedRules';

const FILES = import.meta.glob<string>('../../resources/scenarios/*.sandtable', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The lesson, and then the battles by age. */
const FIRST = [
  'first-clash',
  'ambush',
  'two-crowns',
  'mirror',
  'river-crossing',
  'unequal',
  'zero-hour',
  'last-relay',
];

export const SCENARIOS = folder(readersOf(FILES, scenarioSchema), FIRST);

export function shippedScenarios(): Scenario[] {
  return SCENARIOS.ids.flatMap((id) => SCENARIOS.find(id) ?? []);
}
