import type { z } from 'zod';
import type { Table } from '../combat/mechanics';
import type { Chart } from '../rules/schema/chart';
import { type Ruleset, rulesetSchema } from '../rules/schema/ruleset';
import { type Scenario, scenarioSchema } from '../rules/schema/scenario';
import { getOrCompute } from '../util/memoize';
import { assertDefined } from '../util/result';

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

function rank(id: string): number {
  return FIRST.includes(id) ? FIRST.indexOf(id) : FIRST.length;
}

interface Folder<T> {
  /** Each file is named for its id. */
  ids: string[];
  find: (id: string) => T | undefined;
}

/**
 * A file is read when it is first asked for. The tests check each one in full, so here its schema
 * only fills in the defaults, and no command has to load the code that opens a user's files.
 */
function folder<T>(name: string, schema: z.ZodType<T>): Folder<T> {
  const start = `../../resources/${name}/`;
  const texts = new Map(
    Object.entries(FILES)
      .filter(([path]) => path.startsWith(start))
      .map(([path, text]) => [path.slice(start.length, path.lastIndexOf('.')), text]),
  );
  const read = new Map<string, T>();
  function parse(text: string): T {
    const fields = JSON.parse(text) as Record<string, unknown>;
    delete fields.kind;
    delete fields.version;
    // Compiling a schema costs more than it saves on one small file.
    return schema.parse(fields, { jitless: true });
  }
  return {
    ids: [...texts.keys()].sort((a, b) => rank(a) - rank(b)),
    find(id) {
      const text = texts.get(id);
      return text === undefined ? undefined : getOrCompute(read, id, () => parse(text));
    },
  };
}

export const RULESETS = folder('rulesets', rulesetSchema);
export const SCENARIOS = folder('scenarios', scenarioSchema);

export function shippedRulesets(): Ruleset[] {
  return RULESETS.ids.flatMap((id) => RULESETS.find(id) ?? []);
}

export function shippedScenarios(): Scenario[] {
  return SCENARIOS.ids.flatMap((id) => SCENARIOS.find(id) ?? []);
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
