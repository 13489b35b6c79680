import type { AutosaveGeneration, AutosaveKey, AutosaveSlot, Host } from '#shared/host';
import { KEPT_GENERATIONS, autosaveNotBegun, makeQueue } from '#shared/hostRules';
import type { Result } from '#shared/util/result';
import { type Database, type GenerationEntry, withDatabase } from './database';
import { THIS_TAB, type TabIdentity, liveTabs } from './tabs';

type AutosaveOperations = Pick<Host, Extract<keyof Host, `${string}Autosave${string}`>>;

interface OpenGeneration {
  entry: Omit<GenerationEntry, 'writtenAt'>;
  written: number;
  /** Held until stored, so that a failure leaves no gap. */
  waiting: string[];
}

function textsOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id, 0], [id, Infinity]);
}

/** The generations of one tab that name no work count as one piece of work. */
function workOf({ work, tab }: GenerationEntry): string {
  return work ?? tab;
}

async function newestFirst(database: Database, slot: AutosaveSlot): Promise<GenerationEntry[]> {
  const entries = await database.getAllFromIndex('generations', 'slot', slot);
  return entries.sort((a, b) => b.writtenAt - a.writtenAt);
}

async function generationsOf(database: Database, key: AutosaveKey): Promise<GenerationEntry[]> {
  return (await newestFirst(database, key.slot)).filter((entry) => workOf(entry) === key.work);
}

async function write(database: Database, open: OpenGeneration): Promise<void> {
  const { entry, written, waiting } = open;
  const [newest] = await newestFirst(database, entry.slot);
  // Order must survive two writes in a millisecond, and a clock that is put back.
  const writtenAt = Math.max(Date.now(), (newest?.writtenAt ?? 0) + 1);
  const change = database.transaction(['generations', 'texts'], 'readwrite');
  const texts = change.objectStore('texts');
  await Promise.all([
    change.done,
    change.objectStore('generations').put({ ...entry, writtenAt }),
    ...waiting.map((text, index) => texts.put(text, [entry.id, written + index])),
  ]);
  open.written += waiting.length;
  open.waiting = [];
}

/** Deletes all but the newest `kept` generations of one piece of work. */
async function trim(database: Database, key: AutosaveKey, kept: number): Promise<null> {
  const dropped = (await generationsOf(database, key)).slice(kept);
  const change = database.transaction(['generations', 'texts'], 'readwrite');
  await Promise.all([
    change.done,
    ...dropped.flatMap(({ id }) => [
      change.objectStore('generations').delete(id),
      change.objectStore('texts').delete(textsOf(id)),
    ]),
  ]);
  return null;
}

async function read(
  database: Database,
  key: AutosaveKey,
  age: number,
): Promise<AutosaveGeneration | null> {
  const entry = (await generationsOf(database, key))[age];
  if (!entry) return null;
  const [snapshot, ...records] = await database.getAll('texts', textsOf(entry.id));
  return snapshot === undefined ? null : { snapshot, records, writtenAt: entry.writtenAt };
}

/** What this tab had open before it was reloaded comes first. */
async function findLost(
  database: Database,
  slot: AutosaveSlot,
  table: TabIdentity,
): Promise<string[]> {
  const entries = await newestFirst(database, slot);
  const live = await liveTabs();
  const lost = entries.filter(({ tab }) => tab !== THIS_TAB && !live.has(tab));
  const own = lost.filter((entry) => entry.table === table.name);
  return [...new Set([...own, ...lost].map(workOf))];
}

export function browserAutosave(table: TabIdentity): AutosaveOperations {
  const inTurn = makeQueue();
  const begun = new Map<string, OpenGeneration>();

  function flush(key: AutosaveKey, open: OpenGeneration): Promise<Result<null>> {
    return withDatabase(async (database) => {
      const isNew = open.written === 0;
      await write(database, open);
      return isNew ? trim(database, key, KEPT_GENERATIONS) : null;
    });
  }

  return {
    beginAutosave: (key, snapshot) =>
      inTurn(() => {
        const entry = { ...key, id: crypto.randomUUID(), tab: THIS_TAB, table: table.name };
        const open = { entry, written: 0, waiting: [snapshot] };
        begun.set(key.work, open);
        return flush(key, open);
      }),
    appendAutosave: (key, record) =>
      inTurn(async () => {
        const open = begun.get(key.work);
        if (!open) return autosaveNotBegun();
        open.waiting.push(record);
        return flush(key, open);
      }),
    lostAutosaves: (slot) => inTurn(() => withDatabase((db) => findLost(db, slot, table))),
    readAutosave: (key, age) => inTurn(() => withDatabase((db) => read(db, key, age))),
    discardAutosave: (key) =>
      inTurn(() => {
        begun.delete(key.work);
        return withDatabase((database) => trim(database, key, 0));
      }),
  };
}
