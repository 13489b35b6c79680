import type { Table } from '../combat/mechanics';
import type { Chart } from '../rules/schema/chart';
import type { Ruleset } from '../rules/schema/ruleset';
import { assertDefined } from '../util/result';
import { folder } from './shippedFolder';
import ruleFiles from './shippedRuleFiles';

/** In the order of the Home screen, which sets the two hex-and-counter games side by side. */
const FIRST = [
  'standard',
  'stand-or-yield',
  'shield-and-standard',
  'drum-and-colours',
  'field-signals',
  'odds-ratio',
  'hex-and-counter',
];

export const RULESETS = folder(ruleFiles, FIRST);

export function shippedRulesets(): Ruleset[] {
  return RULESETS.ids.flatMap((id) => RULESETS.find(id) ?? []);
}

export function standardRuleset(): Ruleset {
  return assertDefined(RULESETS.find('standard'), 'the standard rules');
}

/** From the first ruleset that has it. The rulesets after that one are left unread. */
export function shippedTable(id: string): { table: Table; rules: Ruleset } | undefined {
  for (const ruleset of RULESETS.ids) {
    const rules = RULESETS.find(ruleset);
    const table = rules?.tables.find((one) => one.id === id);
    if (rules && table) return { table, rules };
  }
  return undefined;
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

export function shippedCharts(): Chart[] {
  return shippedParts(({ charts }) => charts);
}
