import type { FileRef, OpenedFile, RecentFile } from '#shared/host';
import { KEPT_RECENT_FILES } from '#shared/hostRules';
import { type Result, fail, ok } from '#shared/util/result';
import { describeTime } from '#shared/util/words';
import { type Database, type RecentEntry, withDatabase } from './database';

/** A handle is a file's name and then, after a slash, what tells it from others of that name. */
export function nameOfHandle(handle: string): string {
  return handle.replace(/\/.*/, '');
}

export function newHandle(name: string): string {
  return `${name}/${crypto.randomUUID()}`;
}

async function newestFirst(database: Database): Promise<RecentEntry[]> {
  return (await database.getAll('recent')).sort((a, b) => b.usedAt - a.usedAt);
}

/** A file that is opened again takes its old place. Another of the same name gets its own. */
export async function handleFor(name: string, bytes: Uint8Array): Promise<string> {
  const found = await withDatabase(async (database) => {
    for (const { name: handle } of await newestFirst(database)) {
      const copy = nameOfHandle(handle) === name && (await database.get('copies', handle));
      if (copy && indexedDB.cmp(copy, bytes) === 0) return handle;
    }
    return null;
  });
  return (found.ok ? found.value : null) ?? newHandle(name);
}

/** A page cannot go back to a file on disk, so it keeps a copy of what it opened or saved. */
export async function keepCopy(handle: string, bytes: Uint8Array): Promise<FileRef> {
  // Opening and saving succeed even where the copy cannot be kept.
  await withDatabase(async (database) => {
    const others = (await newestFirst(database)).filter(({ name }) => name !== handle);
    const change = database.transaction(['recent', 'copies'], 'readwrite');
    const recent = change.objectStore('recent');
    const copies = change.objectStore('copies');
    await Promise.all([
      change.done,
      recent.put({ name: handle, usedAt: Date.now() }),
      copies.put(bytes, handle),
      ...others
        .slice(KEPT_RECENT_FILES - 1)
        .flatMap(({ name }) => [recent.delete(name), copies.delete(name)]),
    ]);
  });
  return { handle, name: nameOfHandle(handle) };
}

export async function recentFiles(): Promise<RecentFile[]> {
  const entries = await withDatabase(newestFirst);
  if (!entries.ok) return [];
  return entries.value.map(({ name: handle, usedAt }) => ({
    handle,
    name: nameOfHandle(handle),
    folder: `Copy in this browser, ${describeTime(usedAt)}`,
  }));
}

export async function openRecent(handle: string): Promise<Result<OpenedFile>> {
  const copy = await withDatabase((database) => database.get('copies', handle));
  if (!copy.ok) return copy;
  if (!copy.value) {
    return fail(
      'missing',
      `This browser no longer has “${nameOfHandle(handle)}”. Choose it with Open.`,
    );
  }
  return ok({ ...(await keepCopy(handle, copy.value)), bytes: copy.value });
}
