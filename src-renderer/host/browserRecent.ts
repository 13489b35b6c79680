import type { OpenedFile, RecentFile } from '#shared/host';
import { KEPT_RECENT_FILES } from '#shared/hostRules';
import { fail, ok, type Result } from '#shared/result';
import { withDatabase, type Database } from './database';

async function newestFirst(database: Database): Promise<string[]> {
  const entries = await database.getAll('recent');
  return entries.sort((a, b) => b.usedAt - a.usedAt).map(({ name }) => name);
}

/** A page cannot go back to a file on disk, so it keeps a copy of what it opened or saved. */
export async function keepCopy(name: string, bytes: Uint8Array): Promise<void> {
  // Opening and saving succeed even where the copy cannot be kept.
  await withDatabase(async (database) => {
    const others = (await newestFirst(database)).filter((other) => other !== name);
    const change = database.transaction(['recent', 'copies'], 'readwrite');
    const recent = change.objectStore('recent');
    const copies = change.objectStore('copies');
    await Promise.all([
      change.done,
      recent.put({ name, usedAt: Date.now() }),
      copies.put(bytes, name),
      ...others
        .slice(KEPT_RECENT_FILES - 1)
        .flatMap((old) => [recent.delete(old), copies.delete(old)]),
    ]);
  });
}

export async function recentFiles(): Promise<RecentFile[]> {
  const names = await withDatabase(newestFirst);
  if (!names.ok) return [];
  return names.value.map((name) => ({ handle: name, name, folder: 'Copy kept in this browser' }));
}

export async function openRecent(name: string): Promise<Result<OpenedFile>> {
  const copy = await withDatabase((database) => database.get('copies', name));
  if (!copy.ok) return copy;
  if (!copy.value) {
    return fail('missing', `This browser no longer has “${name}”. Choose it with Open.`);
  }
  await keepCopy(name, copy.value);
  return ok({ handle: name, name, bytes: copy.value });
}
