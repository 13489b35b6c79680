import type { ParsedDocument } from '#shared/files/document';
import type { Kind } from '#shared/files/kinds';
import { rulesetOf } from '#shared/print/job';
import type { Ruleset } from '#shared/rules/schema/ruleset';
import { type Result, ok } from '#shared/util/result';
import { readUserFile } from '../../storage/read';
import { warn } from '../output';

/** Reads a `.sandtable` file, and prints its warnings. */
export async function readDocument<K extends Kind>(
  file: string,
  wanted: readonly K[],
): Promise<Result<ParsedDocument<K>>> {
  // Checking a battle takes the whole engine, which a command given a shipped id can do without.
  const { parseDocument } = await import('#shared/files/document');
  const bytes = await readUserFile(file);
  const parsed = bytes.ok ? parseDocument(bytes.value, wanted) : bytes;
  if (parsed.ok) for (const warning of parsed.value.warnings) warn(warning, file);
  return parsed;
}

/** The rules in a ruleset, a scenario or a battle. */
export async function readRules(file: string): Promise<Result<Ruleset>> {
  const { KINDS_WITH_RULES } = await import('#shared/files/kinds');
  const parsed = await readDocument(file, KINDS_WITH_RULES);
  return parsed.ok ? ok(rulesetOf(parsed.value.document)) : parsed;
}
