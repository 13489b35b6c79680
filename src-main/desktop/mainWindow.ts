import { BrowserWindow, dialog, nativeImage } from 'electron';
import type { HostMessage, WindowStatus } from '#shared/host';
import icon from '../../resources/icons/icon.png?inline';
import { PRELOAD_FILE } from '../buildFolder';
import { MESSAGE_CHANNEL, PLAYER_STATUS_CHANNEL } from '../channels';
import { signalWindowShown } from '../launchSignal';
import { askAboutUnsaved } from './dialogs';
import { watchLoading } from './failure';
import { offerContextMenu } from './menu';
import { APP_URL, SAFE_PREFERENCES } from './security';
import { surfaceColour } from './surface';

/** A page that crashes this often within the period is not loaded again. */
const CRASH_LIMIT = { count: 3, milliseconds: 30_000 };

/** The app's window: what it is told, the question on closing, and its return after a crash. */
export class MainWindow {
  readonly native = new BrowserWindow({
    title: 'Sandtable',
    icon: nativeImage.createFromDataURL(icon),
    width: 1440,
    height: 900,
    minWidth: 960,
    minHeight: 600,
    backgroundColor: surfaceColour(),
    webPreferences: { ...SAFE_PREFERENCES, preload: PRELOAD_FILE },
  });

  /** `null` while the page is listening. */
  #held: HostMessage[] | null = [];
  #unsaved: string[] = [];
  #asking = false;
  #crashTimes: number[] = [];

  constructor(onCrash: () => void) {
    offerContextMenu(this.native);
    watchLoading(this.native.webContents, () => this.#held === null);
    this.native.on('page-title-updated', (event) => {
      event.preventDefault();
    });
    this.native.on('close', (event) => {
      if (this.#unsaved.length === 0) return;
      event.preventDefault();
      void this.#askBeforeClosing();
    });
    this.native.webContents.on('render-process-gone', (_event, { reason }) => {
      if (reason === 'clean-exit') return;
      onCrash();
      this.#recover(reason);
    });
  }

  load(): void {
    // A load also fails when the page crashes or the window closes, and each has its own event.
    this.native.loadURL(APP_URL).catch((error: unknown) => console.error(String(error)));
  }

  send(message: HostMessage): void {
    if (this.#held) this.#held.push(message);
    else if (!this.native.isDestroyed()) this.native.webContents.send(MESSAGE_CHANNEL, message);
  }

  tellOfPlayerScreen(open: boolean): void {
    if (!this.native.isDestroyed()) this.native.webContents.send(PLAYER_STATUS_CHANNEL, open);
  }

  pageStarted(): void {
    signalWindowShown();
    const held = this.#held ?? [];
    this.#held = null;
    for (const message of held) this.send(message);
  }

  setStatus({ title, unsaved }: WindowStatus): void {
    this.#unsaved = unsaved;
    this.native.setTitle(title);
    if (process.platform === 'darwin') this.native.setDocumentEdited(unsaved.length > 0);
  }

  raise(): void {
    if (this.native.isDestroyed()) return;
    if (this.native.isMinimized()) this.native.restore();
    this.native.show();
    this.native.focus();
  }

  /** Asks nothing of the user or the page, which may be hung. */
  close(): void {
    if (!this.native.isDestroyed()) this.native.destroy();
  }

  async #askBeforeClosing(): Promise<void> {
    if (this.#asking) return;
    this.#asking = true;
    const answer = await askAboutUnsaved(this.native, this.#unsaved);
    this.#asking = false;
    if (answer === 'discard') this.close();
    // A page that crashed during the question has nothing left to save.
    if (answer === 'save' && !this.#held) this.send({ type: 'saveAndClose' });
  }

  #recover(reason: string): void {
    this.#held ??= [];
    this.#unsaved = [];
    const now = Date.now();
    this.#crashTimes = [...this.#crashTimes, now].filter(
      (time) => now - time < CRASH_LIMIT.milliseconds,
    );
    // Navigating from inside the crash event can bring down the main process too.
    setImmediate(() => {
      if (this.native.isDestroyed()) return;
      if (this.#crashTimes.length < CRASH_LIMIT.count) {
        this.load();
        return;
      }
      dialog.showErrorBox(
        'Sandtable has to close',
        `Its window keeps failing (${reason}). Your autosave is kept, and will be offered next time.`,
      );
      this.close();
    });
  }
}
