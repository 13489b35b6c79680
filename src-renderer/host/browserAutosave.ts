import type { AutosaveGeneration, AutosaveSlot, Host } from '#shared/host';
import { autosaveNotBegun, KEPT_GENERATIONS, makeQueue } from '#shared/hostRules';
import type { Result } from '#shared/result';
import { withDatabase, type Database, type GenerationEntry } from './database';
import { liveTabs, THIS_TAB } from './tabs';

interface OpenGeneration {
  id: string;
  written: number;
  /** Held until stored, so that a failure leaves no gap. */
  waiting: string[];
}

function textsOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id, 0], [id, Infinity]);
}

async function newestFirst(database: Database, slot: AutosaveSlot): Promise<GenerationEntry[]> {
  const entries = await database.getAllFromIndex('generations', 'slot', slot);
  return entries.sort((a, b) => b.writtenAt - a.writtenAt);
}

async function write(database: Database, slot: AutosaveSlot, open: OpenGeneration): Promise<void> {
  const { id, written, waiting } = open;
  const [newest] = await newestFirst(database, slot);
  // Order must survive two writes in a millisecond, and a clock that is put back.
  const writtenAt = Math.max(Date.now(), (newest?.writtenAt ?? 0) + 1);
  const change = database.transaction(['generations', 'texts'], 'readwrite');
  await Promise.all([
    change.done,
    change.objectStore('generations').put({ id, slot, tab: THIS_TAB, writtenAt }),
    ...waiting.map((text, index) => change.objectStore('texts').put(text, [id, written + index])),
  ]);
  open.written += waiting.length;
  open.waiting = [];
}

/** Spares the newest generation of each tab that is still open, since it may yet add to it. */
async function dropOldest(database: Database, slot: AutosaveSlot): Promise<void> {
  const live = await liveTabs();
  for (const [age, { id, tab }] of (await newestFirst(database, slot)).entries()) {
    const inUse = live.delete(tab);
    if (inUse || age < KEPT_GENERATIONS) continue;
    const change = database.transaction(['generations', 'texts'], 'readwrite');
    await Promise.all([
      change.done,
      change.objectStore('generations').delete(id),
      change.objectStore('texts').delete(textsOf(id)),
    ]);
  }
}

async function read(
  database: Database,
  slot: AutosaveSlot,
  age: number,
): Promise<AutosaveGeneration | null> {
  const entry = (await newestFirst(database, slot))[age];
  if (!entry) return null;
  const [snapshot, ...records] = await database.getAll('texts', textsOf(entry.id));
  return snapshot === undefined ? null : { snapshot, records, writtenAt: entry.writtenAt };
}

export function browserAutosave(): Pick<Host, 'beginAutosave' | 'appendAutosave' | 'readAutosave'> {
  const inTurn = makeQueue();
  const begun = new Map<AutosaveSlot, OpenGeneration>();

  function flush(slot: AutosaveSlot, open: OpenGeneration): Promise<Result<null>> {
    return withDatabase(async (database) => {
      const isNew = open.written === 0;
      await write(database, slot, open);
      if (isNew) await dropOldest(database, slot);
      return null;
    });
  }

  return {
    beginAutosave: (slot, snapshot) =>
      inTurn(() => {
        const open = { id: crypto.randomUUID(), written: 0, waiting: [snapshot] };
        begun.set(slot, open);
        return flush(slot, open);
      }),
    appendAutosave: (slot, record) =>
      inTurn(async () => {
        const open = begun.get(slot);
        if (!open) return autosaveNotBegun();
        open.waiting.push(record);
        return flush(slot, open);
      }),
    readAutosave: (slot, age) => inTurn(() => withDatabase((db) => read(db, slot, age))),
  };
}
