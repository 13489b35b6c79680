// What an argument names: a shipped id or a file. The code that reads files, which takes in the
// whole engine, is loaded only when there is one.
import type { ParsedDocument } from '#shared/files/document';
import type { Kind } from '#shared/files/kinds';
import { rulesetOf } from '#shared/print/job';
import type { Ruleset } from '#shared/rules/schema/ruleset';
import { rulesInForce } from '#shared/rules/specialRules';
import { didYouMean } from '#shared/util/nearest';
import { fail, failAll, ok, type Failure, type Problem, type Result } from '#shared/util/result';
import { folded, listed, quoted } from '#shared/util/words';
import { existsSync } from 'node:fs';
import { warn } from '../output';

/** Refuses a word that is no shipped id, unless it could be a file's path. */
export function refuseUnknown(word: string, noun: string, ids: readonly string[]): Failure | null {
  if (/[./\\]/.test(word) || existsSync(word)) return null;
  const advice = didYouMean(word, ids) || ` The shipped ones are ${listed(ids)}.`;
  return fail('missing', `There is no such ${noun} or file.${advice}`);
}

/** By a problem's code, the option that answers it. */
type Remedies = Partial<Record<string, string>>;

export function withRemedies(problems: Problem[], remedies: Remedies): Problem[] {
  return problems.map((problem) => {
    const remedy = remedies[problem.code];
    return remedy ? { ...problem, message: `${problem.message} ${remedy}` } : problem;
  });
}

/** Reads a file with `parse`, and prints its warnings. */
export async function readSource<T extends { warnings: Problem[] }>(
  file: string,
  parse: (bytes: Uint8Array) => Result<T> | Promise<Result<T>>,
  remedies: Remedies = {},
): Promise<Result<T>> {
  const { readUserFile } = await import('../../storage/userFiles');
  const bytes = await readUserFile(file);
  if (!bytes.ok) return bytes;
  const parsed = await parse(bytes.value);
  if (!parsed.ok) return failAll(withRemedies(parsed.problems, remedies));
  for (const warning of withRemedies(parsed.value.warnings, remedies)) warn(warning, file);
  return parsed;
}

export async function readDocument<K extends Kind>(
  file: string,
  wanted: readonly K[],
): Promise<Result<ParsedDocument<K>>> {
  const { parseDocument } = await import('#shared/files/document');
  return readSource(file, (bytes) => parseDocument(bytes, wanted));
}

/** The rules in a ruleset, a scenario or a battle. */
export async function readRules(file: string): Promise<Result<Ruleset>> {
  const { KINDS_WITH_RULES } = await import('#shared/files/kinds');
  const parsed = await readDocument(file, KINDS_WITH_RULES);
  if (!parsed.ok) return parsed;
  const { document } = parsed.value;
  return ok(document.kind === 'scenario' ? rulesInForce(document.scenario) : rulesetOf(document));
}

/** The rules of a shipped ruleset or scenario, or of a file. */
export async function findRules(idOrFile: string): Promise<Result<Ruleset>> {
  const { RULESETS, SCENARIOS } = await import('#shared/files/shipped');
  const id = folded(idOrFile);
  const scenario = SCENARIOS.find(id);
  const shipped = RULESETS.find(id) ?? (scenario && rulesInForce(scenario));
  if (shipped) return ok(shipped);
  const ids = [...RULESETS.ids, ...SCENARIOS.ids];
  return refuseUnknown(idOrFile, 'ruleset', ids) ?? readRules(idOrFile);
}

interface Part {
  id: string;
  name: string;
}

/** A kind of thing that a ruleset holds, and that an option can name. */
interface PartKind<T extends Part> {
  noun: string;
  shipped: T[];
  /** Those of a ruleset, with the id of the one that it plays by. */
  within(ruleset: Ruleset): { parts: T[]; inUse?: string };
  /** For any file but a `.sandtable` one. */
  imported?(file: string): Promise<Result<T[]>>;
}

async function partsIn<T extends Part>(
  kind: PartKind<T>,
  file: string,
): Promise<Result<{ parts: T[]; inUse?: string }>> {
  if (kind.imported && !/\.(?:sandtable|json)$/i.test(file)) {
    const parts = await kind.imported(file);
    return parts.ok ? ok({ parts: parts.value }) : parts;
  }
  const rules = await readRules(file);
  return rules.ok ? ok(kind.within(rules.value)) : rules;
}

/** `wanted` is a shipped id or a file's path. `name` picks one of several in a file. */
export async function findPart<T extends Part>(
  kind: PartKind<T>,
  wanted: string,
  name?: string,
): Promise<Result<T>> {
  const { noun, shipped } = kind;
  const match = shipped.find(({ id }) => id === folded(wanted));
  if (match) return ok(match);
  const ids = shipped.map(({ id }) => id);
  const found = refuseUnknown(wanted, noun, ids) ?? (await partsIn(kind, wanted));
  if (!found.ok) return found;
  const { parts, inUse } = found.value;
  if (parts.length === 0) return fail('missing', `It holds no ${noun}.`);
  const picked = parts.find((part) =>
    name === undefined
      ? parts.length === 1 || part.id === inUse
      : [part.id, part.name].map(folded).includes(folded(name)),
  );
  if (picked) return ok(picked);
  const choices = listed(
    parts.map((part) => quoted(part.name)),
    'or',
  );
  return fail('which-part', `Use --name to pick a ${noun}: ${choices}.`);
}
