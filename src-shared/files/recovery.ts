import type { AutosaveGeneration } from '../host';
import { isObject } from '../rules/validate/findings';
import { parseJson } from '../util/json';
import { type Problem, type Result, ok } from '../util/result';
import { counted } from '../util/words';
import { openEnvelope, withEnvelope } from './envelope';
import type { JournalMeta } from './journals';
import { AUTOSAVED, type AutosavedKind, type WorkOf } from './kinds';
import { migrate } from './migrations';
import { keepPictures } from './pictures';

export interface Recovery<Work> {
  value: Work;
  meta: JournalMeta;
  warnings: Problem[];
}

/** A file on one line. Until a record says otherwise, it counts as unnamed and unsaved. */
export function makeSnapshot<K extends AutosavedKind>(kind: K, work: WorkOf<K>): string {
  return JSON.stringify(withEnvelope(kind, work));
}

/** The greatest count up to `most` that reads, found by halving, and what it reads as. */
function longestRead<T>(most: number, read: (count: number) => Result<T>): [number, Result<T>] {
  const whole = read(most);
  if (whole.ok) return [most, whole];
  let [good, bad] = [0, most];
  while (bad - good > 1) {
    const middle = (good + bad) >> 1;
    if (read(middle).ok) good = middle;
    else bad = middle;
  }
  return [good, read(good)];
}

/** Keeps everything up to the first damaged record, and warns of what comes after. */
export function recover<K extends AutosavedKind>(
  kind: K,
  { snapshot, records }: AutosaveGeneration,
): Result<Recovery<WorkOf<K>>> {
  const stored = openEnvelope(snapshot, [kind]);
  if (!stored.ok) return stored;
  const { fields, version, warnings } = stored.value;
  const { journal } = AUTOSAVED[kind];

  const changes: { meta: JournalMeta }[] = [];
  for (const line of records) {
    const json = parseJson(line);
    if (!json.ok || !isObject(json.value.value)) break;
    const { pictures, ...record } = json.value.value;
    const change = journal.record.safeParse(record).data;
    if (!change) break;
    warnings.push(...keepPictures(pictures).warnings);
    changes.push(change);
  }
  const [kept, read] = longestRead(changes.length, (count) =>
    journal.read(
      { fields, version, migrate: (changed) => migrate(kind, changed, version) },
      changes.slice(0, count),
    ),
  );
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
