import { type Battle, type LogEntry, seek } from '../battle/history';
import type { AutosaveGeneration } from '../host';
import { type Problem, type Result, fail, ok } from '../result';
import { parseDocument } from './document';

export interface JournalMeta {
  fileName: string | null;
  unsaved: boolean;
}

export function makeSnapshot(battle: Battle): string {
  return JSON.stringify({ kind: 'battle', version: 1, ...battle });
}

export function makeRecord(before: Battle, after: Battle, meta: JournalMeta): string {
  let keep = Math.min(before.log.length, after.log.length);
  while (keep > 0 && before.log[keep - 1] !== after.log[keep - 1]) keep--;
  return JSON.stringify({ keep, entries: after.log.slice(keep), cursor: after.cursor, meta });
}

export function recoverBattle(
  generation: AutosaveGeneration,
): Result<{ battle: Battle; meta: JournalMeta; warnings: Problem[] }> {
  const parsed = parseDocument(generation.snapshot);
  if (!parsed.ok) return parsed;
  if (parsed.value.document.kind !== 'battle') return fail('wrong-kind', 'It is not a battle.');
  let { battle } = parsed.value.document;
  let meta: JournalMeta = { fileName: null, unsaved: true };
  for (const line of generation.records) {
    const record = JSON.parse(line) as {
      keep: number;
      entries: LogEntry[];
      cursor: number;
      meta: JournalMeta;
    };
    const base = seek(battle, Math.min(battle.cursor, record.keep));
    battle = seek(
      { ...base, log: [...base.log.slice(0, record.keep), ...record.entries] },
      record.cursor,
    );
    meta = record.meta;
  }
  return ok({ battle, meta, warnings: [] });
}
