import { type Patch, applyPatches, enablePatches } from 'immer';
import { z } from 'zod';
import { type RulesetDraft, rulesetDraftSchema } from '../edit/rulesetDraft';
import type { AutosaveGeneration } from '../host';
import { refusalOf } from '../model/checkReport';
import { readShape } from '../model/checkShape';
import { type Problem, type Result, known, ok } from '../result';
import { counted } from '../text/words';
import { makeFileText, readEnvelope } from './document';
import { wrongKind } from './envelope';
import type { JournalMeta } from './journal';
import { parseJson } from './json';
import { VERSION } from './migrations';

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
  meta: z.strictObject({ fileName: z.string().nullable(), unsaved: z.boolean() }),
});

export function parseDraft<T>(
  format: DraftFormat<T>,
  input: Uint8Array | string,
): Result<ParsedDraft<T>> {
  const read = readEnvelope(input);
  if (!read.ok) return read;
  const { kind, body, warnings } = read.value;
  if (kind !== format.kind) return wrongKind(kind, format.kind);
  const { value, findings } = readShape(format.schema, body);
  return refusalOf(body, findings) ?? ok({ value: known(value, 'a sound draft'), warnings });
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

function replay<T extends object>(
  { schema }: DraftFormat<T>,
  value: T,
  line: string,
): { value: T; meta: JournalMeta } | null {
  const json = parseJson(line);
  const record = json.ok ? recordSchema.safeParse(json.value.value).data : undefined;
  if (!record) return null;
  try {
    const next = schema.safeParse(applyPatches(value, record.patches)).data;
    return next ? { value: next, meta: record.meta } : null;
  } catch {
    // immer throws on a patch that does not fit.
    return null;
  }
}

/** Keeps everything up to the first damaged record, and warns of what comes after. */
export function recoverDraft<T extends object>(
  format: DraftFormat<T>,
  { snapshot, records }: AutosaveGeneration,
): Result<ParsedDraft<T> & { meta: JournalMeta }> {
  const parsed = parseDraft(format, snapshot);
  if (!parsed.ok) return parsed;
  let found = { ...parsed.value, meta: { fileName: null, unsaved: true } as JournalMeta };
  for (const [index, line] of records.entries()) {
    const next = replay(format, found.value, line);
    if (!next) {
      const lost = counted(records.length - index, 'change');
      const message = `The autosave is damaged. The ${format.kind} is back, less the last ${lost}.`;
      const meta = { ...found.meta, unsaved: true };
      return ok({ ...found, meta, warnings: [{ code: 'damaged-autosave', message }] });
    }
    found = { ...found, ...next };
  }
  return ok(found);
}
