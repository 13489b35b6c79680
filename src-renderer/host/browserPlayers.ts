import type { Host, PlayerFeed } from '#shared/host';
import { PLAYER_PAGE } from '#shared/hostRules';
import { fail, ok } from '#shared/util/result';
import { THIS_TAB, type TabIdentity, heldLocks, holdLock } from './tabs';

/** `tab` is the host that sends the signal, or for which it is meant. */
type Signal =
  /** A host calls its own player screens. If it `adopts`, screens with no host may answer too. */
  | { type: 'rollCall'; tab: string; table: string; adopts: boolean }
  | { type: 'show'; tab: string; show: string }
  | { type: 'close'; tab: string }
  /** From a player screen that has no host. */
  | { type: 'hello'; table: string }
  /** From a player screen, which holds the lock of this name for as long as it lives. */
  | { type: 'here'; tab: string; lock: string };

type PlayerOperations = Pick<
  Host,
  'openPlayerScreen' | 'closePlayerScreen' | 'watchPlayerScreen' | 'showPlayers'
>;

/** Held by every player screen that has no host. */
const STRANDED = 'sandtable-players:stranded';

function tuneIn(hear: (signal: Signal) => void): (signal: Signal) => void {
  const channel = new BroadcastChannel('sandtable-players');
  channel.onmessage = ({ data }: MessageEvent<Signal>) => hear(data);
  return (signal) => channel.postMessage(signal);
}

/** A window that closes or crashes cannot be relied on to say so, but its lock comes free. */
function whenGone(lock: string, then: () => void): void {
  void navigator.locks.request(lock, then);
}

export function browserPlayers(table: TabIdentity): PlayerOperations {
  let watcher: ((open: boolean) => void) | undefined;
  let latest: string | null = null;
  let latestPictures: string | undefined;
  const screens = new Set<string>();
  const post = tuneIn((signal) => {
    if (signal.type === 'hello' && signal.table === table.name && watcher) callRoll(false);
    if (signal.type !== 'here' || signal.tab !== THIS_TAB) return;
    if (latest !== null) send(latest, latestPictures);
    screens.add(signal.lock);
    watcher?.(true);
    whenGone(signal.lock, () => {
      screens.delete(signal.lock);
      if (screens.size > 0) return;
      latest = null;
      latestPictures = undefined;
      watcher?.(false);
    });
  });

  function send(show: string, pictures?: string): void {
    if (pictures) post({ type: 'show', tab: THIS_TAB, show: pictures });
    post({ type: 'show', tab: THIS_TAB, show });
  }

  function callRoll(adopts: boolean): void {
    post({ type: 'rollCall', tab: THIS_TAB, table: table.name, adopts });
  }

  return {
    async openPlayerScreen() {
      if ((await heldLocks()).includes(STRANDED)) {
        callRoll(true);
        return ok(null);
      }
      const address = `${PLAYER_PAGE}#${table.name}`;
      const opened = window.open(address, THIS_TAB, 'popup,width=1280,height=720');
      const advice = 'Allow pop-ups for this address, and try again.';
      return opened ? ok(null) : fail('blocked', `The browser blocked the window. ${advice}`);
    },
    closePlayerScreen() {
      post({ type: 'close', tab: THIS_TAB });
      return Promise.resolve();
    },
    async watchPlayerScreen(listener) {
      // The lock comes first, since a player screen treats a host that holds none as lost.
      await holdLock(THIS_TAB);
      watcher = listener;
      // A tab that is only reloaded has a game of its own, and leaves other tabs' screens alone.
      callRoll(table.isNew);
    },
    showPlayers(show, pictures) {
      latest = show;
      latestPictures = pictures ?? latestPictures;
      send(show, pictures);
      return Promise.resolve();
    },
  };
}

/** Follows one host at a time, and looks for another when that one is lost. */
function browserFeed(): PlayerFeed {
  const lock = `sandtable-players:${crypto.randomUUID()}`;
  let host: string | null = null;
  let stopSeeking: (() => void) | undefined;
  let watcher: ((lost: boolean) => void) | undefined;

  return {
    watchHost(listener) {
      watcher = listener;
    },
    follow(listener) {
      const post = tuneIn((signal) => {
        if (signal.type === 'rollCall') answer(signal);
        if (signal.type === 'show' && signal.tab === host) listener(signal.show);
        if (signal.type === 'close' && signal.tab === host) window.close();
      });

      function seek(): void {
        const found = new Promise<void>((resolve) => (stopSeeking = resolve));
        void navigator.locks.request(STRANDED, { mode: 'shared' }, () => found);
        post({ type: 'hello', table: location.hash.slice(1) });
      }

      function answer({ tab, table, adopts }: Extract<Signal, { type: 'rollCall' }>): void {
        if (!stopSeeking || !(adopts || table === location.hash.slice(1))) return;
        stopSeeking();
        stopSeeking = undefined;
        host = tab;
        history.replaceState(null, '', `#${table}`);
        watcher?.(false);
        post({ type: 'here', tab, lock });
        whenGone(tab, () => {
          host = null;
          watcher?.(true);
          seek();
        });
      }

      void holdLock(lock).then(seek);
    },
  };
}

/** The player window's preload leaves its feed on `window`; a plain browser has none. */
export function connectFeed(): PlayerFeed {
  return (window as { sandtablePlayerFeed?: PlayerFeed }).sandtablePlayerFeed ?? browserFeed();
}
