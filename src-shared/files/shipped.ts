import type { Chart } from '../rules/schema/chart';
import type { OneRollTable } from '../rules/schema/oneRollTable';
import type { Ruleset } from '../rules/schema/ruleset';
import type { Scenario } from '../rules/schema/scenario';
import type { Table } from '../rules/schema/table';
import { assertDefined, unwrap } from '../util/result';
import { parseDocument } from './document';
import type { Document } from './kinds';

const FILES = import.meta.glob<string>('../../resources/*/*.sandtable', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The standard rules; then the lesson, and the battles by age. Any other follows, by file name. */
const FIRST = [
  'standard',
  'first-clash',
  'ambush',
  'two-crowns',
  'mirror',
  'river-crossing',
  'unequal',
  'zero-hour',
  'last-relay',
];

function rank(path: string): number {
  const index = FIRST.findIndex((id) => path.endsWith(`/${id}.sandtable`));
  return index < 0 ? FIRST.length : index;
}

function readFolder(folder: string): Document[] {
  return Object.entries(FILES)
    .filter(([path]) => path.includes(`/${folder}/`))
    .sort(([a], [b]) => rank(a) - rank(b))
    .map(([, text]) => unwrap(parseDocument(text)).document);
}

let rulesets: Ruleset[] | undefined;
let scenarios: Scenario[] | undefined;

export function shippedRulesets(): Ruleset[] {
  rulesets ??= readFolder('rulesets').flatMap((one) => (one.kind === 'ruleset' ? one.ruleset : []));
  return rulesets;
}

export function standardRuleset(): Ruleset {
  return assertDefined(shippedRulesets()[0], 'a shipped ruleset');
}

export function shippedScenarios(): Scenario[] {
  scenarios ??= readFolder('scenarios').flatMap((one) =>
    one.kind === 'scenario' ? one.scenario : [],
  );
  return scenarios;
}

/** Where two rulesets use one id, the part is the earlier ruleset's. */
function shippedParts<T extends { id: string }>(partsOf: (ruleset: Ruleset) => T[]): T[] {
  return shippedRulesets()
    .flatMap(partsOf)
    .filter((part, index, all) => all.findIndex(({ id }) => id === part.id) === index);
}

export function shippedTables(): Table[] {
  return shippedParts(({ tables }) => tables);
}

export function shippedOneRollTables(): OneRollTable[] {
  return shippedTables().filter((table) => table.mechanic === 'oneRoll');
}

export function shippedCharts(): Chart[] {
  return shippedParts(({ charts }) => charts);
}
