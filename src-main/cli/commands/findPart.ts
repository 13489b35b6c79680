import { existsSync } from 'node:fs';
import type { Ruleset } from '#shared/rules/schema/ruleset';
import { didYouMean } from '#shared/util/nearest';
import { type Result, fail, ok } from '#shared/util/result';
import { folded, listed, quoted } from '#shared/util/words';
import { readRules } from './readDocument';

interface Part {
  id: string;
  name: string;
}

/** A kind of thing that a ruleset holds, and that an option can name. */
export interface PartKind<T extends Part> {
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
  if (!/[./\\]/.test(wanted) && !existsSync(wanted)) {
    const ids = shipped.map(({ id }) => id);
    const advice = didYouMean(wanted, ids) || ` The shipped ones are ${listed(ids)}.`;
    return fail('missing', `There is no such ${noun} or file.${advice}`);
  }
  const found = await partsIn(kind, wanted);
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
