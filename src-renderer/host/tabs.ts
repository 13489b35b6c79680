const RUNNING = 'sandtable-tab:';

/** Names this page's lock, its marker and its autosaves. */
export const THIS_TAB = RUNNING + crypto.randomUUID();

/** Each tab holds a lock, which the browser lets go however the tab ends. */
export async function liveTabs(): Promise<Set<string | undefined>> {
  const { held = [] } = await navigator.locks.query();
  return new Set(held.map((lock) => lock.name));
}

function holdLock(): Promise<void> {
  return new Promise((held, refused) => {
    navigator.locks
      .request(THIS_TAB, () => {
        held();
        return new Promise<never>(() => undefined);
      })
      .catch(refused);
  });
}

/** Marks this tab as running, and says whether an earlier one ended without clearing its mark. */
export async function detectCrash(): Promise<boolean> {
  try {
    await holdLock();
    // Local storage is synchronous, so the mark can still be cleared as the page goes.
    const marked = Object.keys(localStorage).filter((key) => key.startsWith(RUNNING));
    const mark = (): void => {
      localStorage.setItem(THIS_TAB, 'running');
    };
    mark();
    window.addEventListener('pageshow', mark);
    window.addEventListener('pagehide', () => {
      localStorage.removeItem(THIS_TAB);
    });
    const live = await liveTabs();
    const crashed = marked.filter((tab) => !live.has(tab) && localStorage.getItem(tab) !== null);
    for (const tab of crashed) localStorage.removeItem(tab);
    return crashed.length > 0;
  } catch {
    // Without storage there is no autosave to offer either.
    return false;
  }
}
