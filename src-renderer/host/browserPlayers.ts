import type { Host, PlayerFeed } from '#shared/host';
import { PLAYER_PAGE } from '#shared/hostRules';
import { fail, ok } from '#shared/result';

type Signal =
  /** From the host. A roll call is answered by any player screen that is already open. */
  | { type: 'show'; show: string }
  | { type: 'rollCall' | 'close' }
  /** From a player screen, which holds the lock of this name for as long as it lives. */
  | { type: 'here'; lock: string };

type PlayerOperations = Pick<
  Host,
  'openPlayerScreen' | 'closePlayerScreen' | 'watchPlayerScreen' | 'showPlayers'
>;

const TABLE_KEY = 'sandtable.table';

function tuneIn(table: string, hear: (signal: Signal) => void): (signal: Signal) => void {
  const channel = new BroadcastChannel(`sandtable-players:${table}`);
  channel.onmessage = ({ data }: MessageEvent<Signal>) => hear(data);
  return (signal) => channel.postMessage(signal);
}

/** Keeps two tabs' games apart, and outlasts a reload so that the player screen carries on. */
function tableOfThisTab(): string {
  const fresh = crypto.randomUUID();
  try {
    const table = sessionStorage.getItem(TABLE_KEY) ?? fresh;
    sessionStorage.setItem(TABLE_KEY, table);
    return table;
  } catch {
    return fresh;
  }
}

export function browserPlayers(): PlayerOperations {
  const table = tableOfThisTab();
  let watcher: ((open: boolean) => void) | undefined;
  let latest: string | null = null;
  const screens = new Set<string>();
  const post = tuneIn(table, (signal) => {
    if (signal.type !== 'here') return;
    if (latest !== null) post({ type: 'show', show: latest });
    screens.add(signal.lock);
    watcher?.(true);
    // A window that closes or crashes cannot be relied on to say so, but its lock comes free.
    void navigator.locks.request(signal.lock, () => {
      screens.delete(signal.lock);
      if (screens.size > 0) return;
      latest = null;
      watcher?.(false);
    });
  });

  return {
    openPlayerScreen() {
      const opened = window.open(`${PLAYER_PAGE}#${table}`, table, 'popup,width=1280,height=720');
      const advice = 'Allow pop-ups for this address, and try again.';
      return Promise.resolve(
        opened ? ok(null) : fail('blocked', `The browser blocked the window. ${advice}`),
      );
    },
    closePlayerScreen() {
      post({ type: 'close' });
      return Promise.resolve();
    },
    watchPlayerScreen(listener) {
      watcher = listener;
      post({ type: 'rollCall' });
      return Promise.resolve();
    },
    showPlayers(show) {
      latest = show;
      post({ type: 'show', show });
      return Promise.resolve();
    },
  };
}

export function browserFeed(): PlayerFeed {
  return {
    follow(listener) {
      const lock = `sandtable-players:${crypto.randomUUID()}`;
      void navigator.locks.request(lock, () => {
        const post = tuneIn(location.hash.slice(1), (signal) => {
          if (signal.type === 'show') listener(signal.show);
          if (signal.type === 'rollCall') post({ type: 'here', lock });
          if (signal.type === 'close') window.close();
        });
        post({ type: 'here', lock });
        return new Promise<never>(() => undefined);
      });
    },
  };
}
