import { z } from 'zod';
import { type Battle, seek } from '../battle/history';
import type { AutosaveGeneration } from '../host';
import { type Problem, type Result, ok } from '../result';
import { counted } from '../text/words';
import { checkLog, logSchema } from './battle/checkLog';
import { parseDocument } from './document';
import { wrongKind } from './envelope';
import { parseJson } from './json';
import { VERSION, migrateLog } from './migrations';

const metaSchema = z.strictObject({ fileName: z.string().nullable(), unsaved: z.boolean() });
export type JournalMeta = z.infer<typeof metaSchema>;

/** Cut the log to `keep` entries, add `entries`, and go to `cursor`. */
const recordSchema = z.strictObject({
  keep: z.int().min(1),
  entries: z.array(z.unknown()),
  cursor: z.int().min(1),
  meta: metaSchema,
});

export interface Recovery {
  battle: Battle;
  meta: JournalMeta;
  warnings: Problem[];
}

/** A battle file on one line. Until a record says otherwise, it counts as unnamed and unsaved. */
export function makeSnapshot(battle: Battle): string {
  return JSON.stringify({ kind: 'battle', version: VERSION, ...battle });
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

function replay(battle: Battle, line: string, version: number): Omit<Recovery, 'warnings'> | null {
  const json = parseJson(line);
  const record = json.ok ? recordSchema.safeParse(json.value.value).data : undefined;
  const entries = record && logSchema.safeParse(migrateLog(record.entries, version)).data;
  if (!record || !entries) return null;
  const { keep, cursor, meta } = record;
  if (keep > battle.log.length || cursor > keep + entries.length) return null;
  if (entries.length === 0 && keep === battle.log.length) {
    return { battle: seek(battle, cursor), meta };
  }
  const fork = seek(battle, keep);
  const added = checkLog(fork.state, 0, entries);
  if (!added.ok) return null;
  return {
    battle: seek({ ...fork, log: fork.log.slice(0, keep).concat(added.value) }, cursor),
    meta,
  };
}

/** Keeps everything up to the first damaged record, and warns of what comes after. */
export function recoverBattle({ snapshot, records }: AutosaveGeneration): Result<Recovery> {
  const parsed = parseDocument(snapshot);
  if (!parsed.ok) return parsed;
  const { document, version, warnings } = parsed.value;
  if (document.kind !== 'battle') return wrongKind(document.kind, 'battle');
  let recovered = {
    battle: document.battle,
    meta: { fileName: null, unsaved: true } as JournalMeta,
  };
  for (const [index, line] of records.entries()) {
    const next = replay(recovered.battle, line, version);
    if (!next) {
      const lost = counted(records.length - index, 'change');
      const message = `The autosave is damaged. The battle is back, less the last ${lost}.`;
      return ok({
        battle: recovered.battle,
        meta: { ...recovered.meta, unsaved: true },
        warnings: [...warnings, { code: 'damaged-autosave', message }],
      });
    }
    recovered = next;
  }
  return ok({ ...recovered, warnings });
}
