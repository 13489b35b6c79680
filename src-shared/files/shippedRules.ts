import type { z } from 'zod';
import type { Table } from '../combat/mechanics';
import type { Chart } from '../rules/schema/chart';
import { type Ruleset, rulesetSchema } from '../rules/schema/ruleset';
import { getOrCompute } from '../util/memoize';
import { assertDefined } from '../util/result';

const FILES = import.meta.glob<string>('../../resources/rulesets/*.sandtable', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export interface Folder<T> {
  /** Each file is named for its id. */
  ids: string[];
  find: (id: string) => T | undefined;
}

/**
 * A file is read when it is first asked for. The tests check each one in full, so here its schema
 * only fills in the defaults, and no command has to load the code that opens a user's files. The ids
 * in `first` are listed first, and any others by file name.
 */
export function folder<T>(
  files: Record<string, string>,
  schema: z.ZodType<T>,
  first: string[],
): Folder<T> {
  const texts = new Map(
    Object.entries(files).map(([path, text]) => [path.replace(/^.*\/|\.\w+$/g, ''), text]),
  );
  const rank = (id: string): number => (first.includes(id) ? first.indexOf(id) : first.length);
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

export const RULESETS = folder(FILES, rulesetSchema, ['standard']);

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
