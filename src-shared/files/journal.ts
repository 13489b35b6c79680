import { z } from 'zod';
import type { Battle } from '../battle/history/history';
import type { AutosaveGeneration } from '../host';
import type { Fields } from '../rules/validate/findings';
import { parseJson } from '../util/json';
import { type Problem, type Result, fail, ok } from '../util/result';
import { counted } from '../util/words';
import { checkBattle } from './battle/checkBattle';
import { rewindVersion1 } from './battle/version1';
import { readStored } from './document';
import { wrongKind } from './envelope';
import { type Kind, VERSION, migrate } from './migrations';

export const metaSchema = z.strictObject({ fileName: z.string().nullable(), unsaved: z.boolean() });
export type JournalMeta = z.infer<typeof metaSchema>;

/** How one kind of document is autosaved: as a snapshot, and then a record for each change. */
export interface JournalFormat<Value, Change extends { meta: JournalMeta }> {
  kind: Kind;
  record: z.ZodType<Change>;
  /** Applies the changes to the fields as they were stored, and then migrates and checks them. */
  read(snapshot: Fields, changes: Change[], version: number): Result<Value>;
}

export interface Recovery<Value> {
  value: Value;
  meta: JournalMeta;
  warnings: Problem[];
}

/** Keeps everything up to the first damaged record, and warns of what comes after. */
export function recover<Value, Change extends { meta: JournalMeta }>(
  format: JournalFormat<Value, Change>,
  { snapshot, records }: AutosaveGeneration,
): Result<Recovery<Value>> {
  const stored = readStored(snapshot);
  if (!stored.ok) return stored;
  const { kind, body, version, warnings } = stored.value;
  if (kind !== format.kind) return wrongKind(kind, format.kind);

  const changes: Change[] = [];
  for (const line of records) {
    const json = parseJson(line);
    const change = json.ok && format.record.safeParse(json.value.value).data;
    if (!change) break;
    changes.push(change);
  }
  const readFirst = (count: number): Result<Value> =>
    format.read(body, changes.slice(0, count), version);
  let kept = changes.length;
  let read = readFirst(kept);
  if (!read.ok) {
    // Halves the gap between a count that reads and one that does not.
    let tooMany = kept;
    for (kept = 0; tooMany - kept > 1;) {
      const middle = (kept + tooMany) >> 1;
      if (readFirst(middle).ok) kept = middle;
      else tooMany = middle;
    }
    read = readFirst(kept);
  }
  if (!read.ok) return read;

  const meta = changes[kept - 1]?.meta ?? { fileName: null, unsaved: true };
  if (kept === records.length) return ok({ value: read.value, meta, warnings });
  const lost = counted(records.length - kept, 'change');
  const message = `The autosave is damaged. The ${kind} is back, less the last ${lost}.`;
  return ok({
    value: read.value,
    meta: { ...meta, unsaved: true },
    warnings: [...warnings, { code: 'damaged-autosave', message }],
  });
}

/** Cut the log to `keep` entries, add `entries`, and go to `cursor`. */
const recordSchema = z.strictObject({
  keep: z.int().min(1),
  entries: z.array(z.unknown()),
  cursor: z.int().min(1),
  meta: metaSchema,
});

/** A battle file on one line. Until a record says otherwise, it counts as unnamed and unsaved. */
export function makeSnapshot({ cursor, opening, log }: Battle): string {
  return JSON.stringify({ kind: 'battle', version: VERSION, cursor, opening, log });
}

/**
 * One line that takes `before`, the battle as last written, to `after`: any number of acts, undos
 * and redos, or none. A different battle needs a new snapshot.
 */
export function makeRecord(before: Battle, after: Battle, meta: JournalMeta): string {
  let keep = Math.min(before.log.length, after.log.length);
  while (keep > 0 && before.log[keep - 1] !== after.log[keep - 1]) keep--;
  const { fileName, unsaved } = meta;
  const entries = after.log.slice(keep);
  return JSON.stringify({ keep, entries, cursor: after.cursor, meta: { fileName, unsaved } });
}

const BATTLE_JOURNAL: JournalFormat<Battle, z.infer<typeof recordSchema>> = {
  kind: 'battle',
  record: recordSchema,
  read(snapshot, changes, version) {
    // A change may cut away entries that version 1 needs in order to get back to the start.
    const start = version === 1 ? rewindVersion1(snapshot) : ok(snapshot);
    if (!start.ok) return start;
    const log = Array.isArray(start.value.log) ? Array.from<unknown>(start.value.log) : [];
    for (const { keep, entries } of changes) {
      if (keep > log.length) return fail('damaged-autosave', 'A change is missing.');
      log.length = keep;
      for (const entry of entries) log.push(entry);
    }
    const body = migrate('battle', { ...start.value, log }, version);
    return body.ok
      ? checkBattle({ ...body.value, cursor: (changes.at(-1) ?? snapshot).cursor })
      : body;
  },
};

export function recoverBattle(
  generation: AutosaveGeneration,
): Result<Omit<Recovery<Battle>, 'value'> & { battle: Battle }> {
  const recovered = recover(BATTLE_JOURNAL, generation);
  if (!recovered.ok) return recovered;
  const { value: battle, ...rest } = recovered.value;
  return ok({ battle, ...rest });
}
