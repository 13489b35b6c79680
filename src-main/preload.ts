import { contextBridge, ipcRenderer } from 'electron';
import type { Host, HostMessage } from '#shared/host';
import { channelFor, MESSAGE_CHANNEL, PLAYER_STATUS_CHANNEL } from './channels';

function call<K extends keyof Host>(operation: K, ...payload: unknown[]): ReturnType<Host[K]> {
  return ipcRenderer.invoke(channelFor(operation), ...payload) as ReturnType<Host[K]>;
}

const host: Host = {
  start(listener) {
    // The event itself would hand the page `ipcRenderer`.
    ipcRenderer.on(MESSAGE_CHANNEL, (_event, message: HostMessage) => listener(message));
    return call('start');
  },
  open: () => call('open'),
  recentFiles: () => call('recentFiles'),
  openRecent: (handle) => call('openRecent', handle),
  save: (request) => call('save', request),
  keep: (request) => call('keep', request),
  exportFile: (request) => call('exportFile', request),
  beginAutosave: (key, snapshot) => call('beginAutosave', key, snapshot),
  appendAutosave: (key, record) => call('appendAutosave', key, record),
  lostAutosaves: (slot) => call('lostAutosaves', slot),
  readAutosave: (key, age) => call('readAutosave', key, age),
  discardAutosave: (key) => call('discardAutosave', key),
  openPlayerScreen: () => call('openPlayerScreen'),
  closePlayerScreen: () => call('closePlayerScreen'),
  watchPlayerScreen(listener) {
    ipcRenderer.on(PLAYER_STATUS_CHANNEL, (_event, open: boolean) => listener(open));
    return call('watchPlayerScreen');
  },
  showPlayers: (show, pictures) => call('showPlayers', show, pictures),
  setStatus: (status) => call('setStatus', status),
  close: () => call('close'),
};

contextBridge.exposeInMainWorld('sandtableHost', host);
