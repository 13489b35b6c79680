// All that is shipped. A command that needs only rules imports `shippedRules`, and starts sooner.
import { scenarioSchema, type Scenario } from '../rules/schema/scenario';
import { folder, readersOf } from './shippedFolder';

export * from './shippedRules';

const FILES = import.meta.glob<string>('../../resources/scenarios/*.sandtable', {
  query: '?raw',
  import: 'default',
  eager: true,
});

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

export const SCENARIOS = folder(readersOf(FILES, scenarioSchema), FIRST);

export function shippedScenarios(): Scenario[] {
  return SCENARIOS.ids.flatMap((id) => SCENARIOS.find(id) ?? []);
}
