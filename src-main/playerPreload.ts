import { contextBridge, ipcRenderer } from 'electron';
import type { PlayerFeed } from '#shared/host';
import { PLAYER_CHANNEL } from './playerChannel';

let latest: string | undefined;
let listener: ((show: string) => void) | undefined;

// Listening from the start, since the page has no way to ask for what it missed.
ipcRenderer.on(PLAYER_CHANNEL, (_event, show: string) => {
  latest = show;
  listener?.(show);
});

const feed: PlayerFeed = {
  follow(next) {
    listener = next;
    if (latest !== undefined) next(latest);
  },
};

contextBridge.exposeInMainWorld('sandtablePlayerFeed', feed);
