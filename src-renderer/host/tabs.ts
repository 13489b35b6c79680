const RUNNING = 'sandtable-tab:';
const TABLE_KEY = 'sandtable.table';

/** Names this page's lock, its marker and its autosaves. */
export const THIS_TAB = RUNNING + crypto.randomUUID();

/** What a tab knows its own games by. Unlike `THIS_TAB`, it is the same after a reload. */
export interface TabIdentity {
  name: string;
  /** The tab has just been opened, rather than reloaded. */
  isNew: boolean;
}

export function tableOfThisTab(): TabIdentity {
  const fresh = crypto.randomUUID();
  try {
    const name = sessionStorage.getItem(TABLE_KEY) ?? fresh;
    sessionStorage.setItem(TABLE_KEY, name);
    return { name, isNew: name === fresh };
  } catch {
    return { name: fresh, isNew: true };
  }
}

/** The browser frees a lock when its page ends, even by a crash. */
export function holdLock(name: string): Promise<void> {
  return new Promise((held, refused) => {
    navigator.locks
      .request(name, { mode: 'shared' }, () => {
        held();
        return new Promise<never>(() => undefined);
      })
      .catch(refused);
  });
}

export async function heldLocks(): Promise<string[]> {
  const { held = [] } = await navigator.locks.query();
  return held.flatMap(({ name }) => name ?? []);
}

/** A page that is being reloaded clears its mark at once, but may hold its lock a moment longer. */
export async function liveTabs(): Promise<Set<string>> {
  return new Set((await heldLocks()).filter((name) => localStorage.getItem(name) !== null));
}

/** Marks this tab as running, and says whether an earlier one ended without clearing its mark. */
export async function detectCrash(): Promise<boolean> {
  try {
    await holdLock(THIS_TAB);
    // Local storage is synchronous, so the mark can still be cleared as the page goes.
    const marked = Object.keys(localStorage).filter((key) => key.startsWith(RUNNING));
    const mark = (): void => localStorage.setItem(THIS_TAB, 'running');
    mark();
    window.addEventListener('pageshow', mark);
    window.addEventListener('pagehide', () => localStorage.removeItem(THIS_TAB));
    const live = await liveTabs();
    const crashed = marked.filter((tab) => !live.has(tab) && localStorage.getItem(tab) !== null);
    for (const tab of crashed) localStorage.removeItem(tab);
    return crashed.length > 0;
  } catch {
    // Without storage there is no autosave to offer either.
    return false;
  }
}
