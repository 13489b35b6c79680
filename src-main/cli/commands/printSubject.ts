import { existsSync } from 'node:fs';
import { KINDS_WITH_RULES } from '#shared/files/kinds';
import { RULESETS, SCENARIOS, shippedTable, shippedTables } from '#shared/files/shipped';
import { pickTable } from '#shared/import/tables/pick';
import { type PrintSubject, rulesetOf } from '#shared/print/job';
import { didYouMean } from '#shared/util/nearest';
import { type Result, fail, ok } from '#shared/util/result';
import { listed } from '#shared/util/words';
import { readDocument } from './readDocument';
import { type ReadingOptions, readTableFile } from './readTable';

/** Where two things share an id, a scenario comes before a ruleset, and that before a table. */
function shipped(id: string): PrintSubject | undefined {
  const scenario = SCENARIOS.find(id);
  if (scenario) return { kind: 'scenario', scenario };
  const ruleset = RULESETS.find(id);
  if (ruleset) return { kind: 'ruleset', ruleset };
  const table = shippedTable(id);
  return table && { kind: 'table', ...table };
}

async function fromTableFile(
  fileName: string,
  options: ReadingOptions,
): Promise<Result<PrintSubject>> {
  const read = await readTableFile(fileName, options);
  if (!read.ok) return read;
  const { table, ...rules } = read.value;
  return ok({ kind: 'table', table, rules });
}

async function find(source: string, options: ReadingOptions): Promise<Result<PrintSubject>> {
  const match = shipped(source);
  if (match) return ok(match);
  if (!/[./\\]/.test(source) && !existsSync(source)) {
    const tables = shippedTables().map(({ id }) => id);
    const names = [...new Set([...SCENARIOS.ids, ...RULESETS.ids, ...tables])];
    const advice = didYouMean(source, names) || ` The shipped ones are ${listed(names)}.`;
    return fail('missing', `There is no such scenario, ruleset, table or file.${advice}`);
  }
  if (/\.(csv|tsv|txt|xlsx?|md|markdown|json)$/i.test(source))
    return fromTableFile(source, options);
  const parsed = await readDocument(source, KINDS_WITH_RULES);
  return parsed.ok ? ok(parsed.value.document) : parsed;
}

/** A shipped id or a file, narrowed to one table if `name` is given. */
export async function findSubject(
  source: string,
  options: ReadingOptions,
): Promise<Result<PrintSubject>> {
  const found = await find(source, options);
  if (!found.ok || found.value.kind === 'table' || options.name === undefined) return found;
  const rules = rulesetOf(found.value);
  const table = pickTable(rules.tables, options.name);
  return table.ok ? ok({ kind: 'table', table: table.value, rules }) : table;
}
