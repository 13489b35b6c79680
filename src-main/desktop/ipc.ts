import type { Host } from '#shared/host';
import { EXPORT_TYPES, extensionOf } from '#shared/hostRules';
import { ok } from '#shared/util/result';
import { ipcMain, type IpcMainInvokeEvent } from 'electron';
import { z } from 'zod';
import { channelFor } from '../channels';
import type { Autosaves } from '../storage/autosave';
import type { CrashMarker } from '../storage/crashMarker';
import type { Documents } from '../storage/documents';
import type { MainWindow } from './mainWindow';
import type { PlayerWindow } from './playerWindow';
import { isAppUrl } from './security';

export interface DesktopServices {
  window: MainWindow;
  players: PlayerWindow;
  documents: Documents;
  autosaves: Autosaves;
  crashes: CrashMarker;
}

type Answer<K extends keyof Host> = ReturnType<Host[K]> | Awaited<ReturnType<Host[K]>>;

const nothing = z.tuple([]);
const slot = z.enum(['battle', 'ruleset', 'scenario', 'campaign']);
/** `work` becomes part of a file's name. */
const autosaveKey = z.strictObject({ slot, work: z.string().regex(/^[\w-]{1,64}$/) });
const keyAndText = z.tuple([autosaveKey, z.string()]);
const saveRequest = z.strictObject({
  handle: z.string().nullable(),
  suggestedName: z.string(),
  text: z.string(),
});
const exportRequest = z.strictObject({
  suggestedName: z.string().refine((name) => extensionOf(name) in EXPORT_TYPES),
  bytes: z.instanceof(Uint8Array),
});
const status = z.strictObject({ title: z.string(), unsaved: z.array(z.string()) });

/** Only the top frame of the main window, showing our own page, may ask for anything. */
function isTrusted({ sender, senderFrame }: IpcMainInvokeEvent, { native }: MainWindow): boolean {
  if (native.isDestroyed() || sender !== native.webContents) return false;
  return senderFrame?.parent === null && isAppUrl(senderFrame.url);
}

export function answerRenderer({
  window,
  players,
  documents,
  autosaves,
  crashes,
}: DesktopServices): void {
  function on<K extends keyof Host, Payload extends unknown[]>(
    operation: K,
    schema: z.ZodType<Payload>,
    answer: (...payload: Payload) => Answer<K>,
  ): void {
    ipcMain.handle(channelFor(operation), (event, ...payload: unknown[]) => {
      if (!isTrusted(event, window)) throw new Error(`Refused ${operation}: unknown sender`);
      const parsed = schema.safeParse(payload);
      if (!parsed.success) throw new Error(`Refused ${operation}: malformed request`);
      return answer(...parsed.data);
    });
  }

  on('start', nothing, () => {
    void autosaves.finish();
    // After the reply, so that the page knows of a crash before it is handed a file.
    setImmediate(() => window.pageStarted());
    return { crashed: crashes.takeCrash() };
  });
  on('open', nothing, () => documents.open());
  on('recentFiles', nothing, () => documents.recentFiles());
  on('openRecent', z.tuple([z.string()]), (handle) => documents.openRecent(handle));
  on('save', z.tuple([saveRequest]), (request) => documents.save(request));
  on('keep', z.tuple([saveRequest.omit({ handle: true })]), (request) => documents.keep(request));
  on('exportFile', z.tuple([exportRequest]), (request) => documents.exportFile(request));
  on('beginAutosave', keyAndText, (key, snapshot) => autosaves.begin(key, snapshot));
  on('appendAutosave', keyAndText, (key, record) => autosaves.append(key, record));
  on('lostAutosaves', z.tuple([slot]), (name) => autosaves.lost(name));
  on('readAutosave', z.tuple([autosaveKey, z.int().min(0)]), (key, age) =>
    autosaves.read(key, age),
  );
  on('discardAutosave', z.tuple([autosaveKey]), (key) => autosaves.discard(key));
  on('openPlayerScreen', nothing, () => {
    players.open();
    return ok(null);
  });
  on('closePlayerScreen', nothing, () => players.close());
  on('watchPlayerScreen', nothing, () => window.tellOfPlayerScreen(players.isOpen));
  on('showPlayers', z.tuple([z.string(), z.string().optional()]), (show, pictures?) =>
    players.show(show, pictures),
  );
  on('setStatus', z.tuple([status]), (next) => window.setStatus(next));
  on('close', nothing, () => window.close());
}
