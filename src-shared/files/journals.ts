// An autosave is a snapshot of a document, and then a record for each change. Here are the records.
import { type Patch, applyPatches, enablePatches } from 'immer';
import { z } from 'zod';
import type { Battle } from '../battle/history/history';
import type { Fields } from '../rules/validate/findings';
import { checkWhole } from '../rules/validate/shape';
import { type Result, fail, ok } from '../util/result';
import { checkBattle } from './battle/checkBattle';
import { rewindVersion1 } from './battle/version1';

enablePatches();

const metaSchema = z.strictObject({ fileName: z.string().nullable(), unsaved: z.boolean() });
export type JournalMeta = z.infer<typeof metaSchema>;

interface Snapshot {
  fields: Fields;
  /** The records are in the snapshot's version too, so they are applied before any migration. */
  version: number;
  migrate: (fields: Fields) => Result<Fields>;
}

export interface Journal<Work, Change extends { meta: JournalMeta } = { meta: JournalMeta }> {
  record: z.ZodType<Change>;
  read(snapshot: Snapshot, changes: Change[]): Result<Work>;
}

const draftRecord = z.strictObject({
  patches: z.array(
    z.strictObject({
      op: z.enum(['add', 'remove', 'replace']),
      path: z.array(z.union([z.string(), z.int()])),
      value: z.unknown().optional(),
    }),
  ),
  meta: metaSchema,
});

export function makeDraftRecord(patches: readonly Patch[], meta: JournalMeta): string {
  return JSON.stringify({ patches, meta });
}

function tryPatching(fields: Fields, patches: Patch[]): Result<Fields> {
  try {
    return ok(applyPatches(fields, patches));
  } catch {
    // immer throws on a patch that does not fit.
    return fail('damaged-autosave', 'A change does not fit.');
  }
}

export function draftJournal<Draft>(
  schema: z.ZodType<Draft>,
): Journal<Draft, z.infer<typeof draftRecord>> {
  return {
    record: draftRecord,
    read({ fields, migrate }, changes) {
      const patches = changes.flatMap((change) => change.patches);
      const patched = tryPatching(fields, patches);
      const migrated = patched.ok ? migrate(patched.value) : patched;
      return migrated.ok ? checkWhole(schema, migrated.value) : migrated;
    },
  };
}

/** Cut the log to `keep` entries, add `entries`, and go to `cursor`. */
const battleRecord = z.strictObject({
  keep: z.int().min(1),
  entries: z.array(z.unknown()),
  cursor: z.int().min(1),
  meta: metaSchema,
});

/**
 * One line that takes `before`, the battle as last written, to `after`: any number of acts, undos
 * and redos, or none. A different battle needs a new snapshot.
 */
export function makeBattleRecord(before: Battle, after: Battle, meta: JournalMeta): string {
  let keep = Math.min(before.log.length, after.log.length);
  while (keep > 0 && before.log[keep - 1] !== after.log[keep - 1]) keep--;
  return JSON.stringify({ keep, entries: after.log.slice(keep), cursor: after.cursor, meta });
}

export const BATTLE_JOURNAL: Journal<Battle, z.infer<typeof battleRecord>> = {
  record: battleRecord,
  read({ fields, version, migrate }, changes) {
    // A change may cut away entries that version 1 needs in order to get back to the start.
    const start = version === 1 ? rewindVersion1(fields) : ok(fields);
    if (!start.ok) return start;
    const log = Array.isArray(start.value.log) ? Array.from<unknown>(start.value.log) : [];
    for (const { keep, entries } of changes) {
      if (keep > log.length) return fail('damaged-autosave', 'A change is missing.');
      log.length = keep;
      for (const entry of entries) log.push(entry);
    }
    const migrated = migrate({ ...start.value, log });
    const { cursor } = changes.at(-1) ?? fields;
    return migrated.ok ? checkBattle({ ...migrated.value, cursor }) : migrated;
  },
};
