import type { PlayerFeed } from '#shared/host';
import { browserFeed } from './browserPlayers';

/** The player window's preload leaves its feed on `window`; a plain browser has none. */
export function connectFeed(): PlayerFeed {
  return (window as { sandtablePlayerFeed?: PlayerFeed }).sandtablePlayerFeed ?? browserFeed();
}
