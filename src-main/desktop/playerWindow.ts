import { app, BrowserWindow, powerSaveBlocker, screen } from 'electron';
import { PLAYER_PAGE } from '#shared/hostRules';
import { PLAYER_PRELOAD_FILE } from '../buildFolder';
import { PLAYER_CHANNEL } from '../playerChannel';
import { APP_URL, SAFE_PREFERENCES } from './security';
import { surfaceColour } from './surface';

const WINDOWED = { width: 1280, height: 720 };

/** Wayland lets no app place a window, or learn where one is. Chromium sets this switch itself. */
function isWayland(): boolean {
  return app.commandLine.getSwitchValue('ozone-platform') === 'wayland';
}

/** Full screen on another display. With only one it is a window, or it would cover the host's. */
function placeAwayFrom(host: BrowserWindow): Electron.BrowserWindowConstructorOptions {
  const taken = screen.getDisplayMatching(host.getBounds());
  const other = screen.getAllDisplays().find(({ id }) => id !== taken.id);
  return other ? { ...other.bounds, fullscreen: true } : WINDOWED;
}

/** The window for a projector. It is told what to show, and can ask for nothing. */
export class PlayerWindow {
  #native: BrowserWindow | null = null;
  #show: string | null = null;
  #pictures: string | undefined;

  constructor(
    private readonly host: BrowserWindow,
    private readonly onChange: (open: boolean) => void,
  ) {}

  get isOpen(): boolean {
    return this.#native !== null;
  }

  open(): void {
    if (this.#native) return;
    const placedByHand = isWayland();
    const native = new BrowserWindow({
      ...(placedByHand ? WINDOWED : placeAwayFrom(this.host)),
      title: placedByHand
        ? 'Player screen: drag it to the projector, then double-click inside it'
        : 'Player screen',
      backgroundColor: surfaceColour(),
      // Hidden rather than removed: F11 is the menu's, and each new menu is set on every window.
      autoHideMenuBar: true,
      webPreferences: {
        ...SAFE_PREFERENCES,
        preload: PLAYER_PRELOAD_FILE,
        backgroundThrottling: false,
        // Windows of one origin otherwise share their zoom.
        zoomMode: 'isolated',
      },
    });
    this.#native = native;
    const awake = powerSaveBlocker.start('prevent-display-sleep');
    // The keyboard goes back to the host, unless this window has to stay on top to be dragged.
    if (!placedByHand) this.host.focus();
    native.on('page-title-updated', (event) => {
      if (placedByHand) event.preventDefault();
    });
    native.on('closed', () => {
      powerSaveBlocker.stop(awake);
      this.#native = this.#show = null;
      this.#pictures = undefined;
      this.onChange(false);
    });
    native.webContents.on('did-finish-load', () => {
      if (this.#show !== null) this.show(this.#show, this.#pictures);
    });
    native.webContents.on('render-process-gone', () => {
      setImmediate(() => {
        if (!native.isDestroyed()) native.destroy();
      });
    });
    native.loadURL(APP_URL + PLAYER_PAGE).catch((error: unknown) => console.error(String(error)));
    this.onChange(true);
  }

  show(show: string, pictures?: string): void {
    if (!this.#native || this.#native.isDestroyed()) return;
    this.#show = show;
    this.#pictures = pictures ?? this.#pictures;
    if (pictures) this.#native.webContents.send(PLAYER_CHANNEL, pictures);
    this.#native.webContents.send(PLAYER_CHANNEL, show);
  }

  close(): void {
    this.#native?.destroy();
  }
}
