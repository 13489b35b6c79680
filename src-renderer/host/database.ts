import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { AutosaveSlot } from '#shared/host';
import { type Result, fail, ok } from '#shared/util/result';

export interface GenerationEntry {
  id: string;
  slot: AutosaveSlot;
  /** The tab that began it, and the only one that adds to it. */
  tab: string;
  /**
   * The piece of work, and the name in the tab's `TabIdentity`. The first release stored neither.
   */
  work?: string;
  table?: string;
  writtenAt: number;
}

export interface RecentEntry {
  /** The file's handle. */
  name: string;
  usedAt: number;
}

interface Schema extends DBSchema {
  generations: { key: string; value: GenerationEntry; indexes: { slot: AutosaveSlot } };
  /** Keyed by generation and position: the snapshot at 0, then each record. */
  texts: { key: [string, number]; value: string };
  /** Keyed by handle, as are the copies, which are kept apart so that listing reads none. */
  recent: { key: string; value: RecentEntry };
  copies: { key: string; value: Uint8Array };
}

export type Database = IDBPDatabase<Schema>;

let connection: Promise<Database> | undefined;

function connect(): Promise<Database> {
  return openDB<Schema>('sandtable', 1, {
    upgrade(database) {
      database.createObjectStore('generations', { keyPath: 'id' }).createIndex('slot', 'slot');
      database.createObjectStore('texts');
      database.createObjectStore('recent', { keyPath: 'name' });
      database.createObjectStore('copies');
    },
  });
}

/** Private windows, full disks and strict settings all refuse storage; none of them is a bug. */
export async function withDatabase<T>(
  work: (database: Database) => Promise<T>,
): Promise<Result<T>> {
  try {
    connection ??= connect();
    return ok(await work(await connection));
  } catch (error) {
    connection = undefined;
    const full = error instanceof DOMException && error.name === 'QuotaExceededError';
    const cause = full ? 'has no room left for' : 'does not allow storage for';
    return fail(
      'storage-refused',
      `This browser ${cause} autosaves and recent files. Save your work to a file.`,
    );
  }
}
