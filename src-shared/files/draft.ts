import { type Patch, applyPatches, enablePatches } from 'immer';
import { z } from 'zod';
import { type RulesetDraft, rulesetDraftSchema } from '../edit/rulesetDraft';
import type { AutosaveGeneration } from '../host';
import type { Fields } from '../rules/validate/findings';
import { checkWhole } from '../rules/validate/shape';
import { type Problem, type Result, fail, ok } from '../util/result';
import { makeFileText, readEnvelope } from './document';
import { wrongKind } from './envelope';
import {
  type JournalFormat,
  type JournalMeta,
  type Recovery,
  metaSchema,
  recover,
} from './journal';
import { VERSION, migrate } from './migrations';

enablePatches();

/** A draft is an ordinary file of its kind, held only to having the right parts. */
export interface DraftFormat<T> {
  kind: 'ruleset' | 'scenario';
  schema: z.ZodType<T>;
}

export const RULESET_FORMAT: DraftFormat<RulesetDraft> = {
  kind: 'ruleset',
  schema: rulesetDraftSchema,
};

export interface ParsedDraft<T> {
  value: T;
  warnings: Problem[];
}

const recordSchema = z.strictObject({
  patches: z.array(
    z.strictObject({
      op: z.enum(['add', 'remove', 'replace']),
      path: z.array(z.union([z.string(), z.int()])),
      value: z.unknown().optional(),
    }),
  ),
  meta: metaSchema,
});

function checkDraft<T>({ schema }: DraftFormat<T>, body: Fields): Result<T> {
  return checkWhole(schema, body, { limits: [], sense: [] });
}

export function parseDraft<T>(
  format: DraftFormat<T>,
  input: Uint8Array | string,
): Result<ParsedDraft<T>> {
  const read = readEnvelope(input);
  if (!read.ok) return read;
  const { kind, body, warnings } = read.value;
  if (kind !== format.kind) return wrongKind(kind, format.kind);
  const draft = checkDraft(format, body);
  return draft.ok ? ok({ value: draft.value, warnings }) : draft;
}

/** The text of a file. It is read back first, so nothing is written that could not be opened. */
export function makeDraft<T extends object>(format: DraftFormat<T>, value: T): Result<string> {
  const text = makeFileText(format.kind, value);
  const readBack = parseDraft(format, text);
  return readBack.ok ? ok(text) : readBack;
}

export function makeDraftSnapshot<T extends object>({ kind }: DraftFormat<T>, value: T): string {
  return JSON.stringify({ kind, version: VERSION, ...value });
}

export function makeDraftRecord(patches: readonly Patch[], meta: JournalMeta): string {
  return JSON.stringify({ patches, meta });
}

function tryPatching(snapshot: Fields, patches: Patch[]): Result<Fields> {
  try {
    return ok(applyPatches(snapshot, patches));
  } catch {
    // immer throws on a patch that does not fit.
    return fail('damaged-autosave', 'A change does not fit.');
  }
}

export function recoverDraft<T>(
  format: DraftFormat<T>,
  generation: AutosaveGeneration,
): Result<Recovery<T>> {
  const { kind } = format;
  const journal: JournalFormat<T, z.infer<typeof recordSchema>> = {
    kind,
    record: recordSchema,
    read(snapshot, changes, version) {
      const patched = tryPatching(
        snapshot,
        changes.flatMap(({ patches }) => patches),
      );
      const body = patched.ok ? migrate(kind, patched.value, version) : patched;
      return body.ok ? checkDraft(format, body.value) : body;
    },
  };
  return recover(journal, generation);
}
