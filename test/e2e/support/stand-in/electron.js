import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:http';

/** What the main process has asked of Electron, for `controls.js` to act on and report. */
export const state = { handlers: new Map(), answers: [], dialogs: [], schemes: [] };

/** Where this run behaves as Electron does on some machines. `Quirks` in `launch.ts` lists them. */
const quirks = JSON.parse(process.env.STAND_IN_QUIRKS ?? '{}');

const LAPTOP = { id: 1, bounds: { x: 0, y: 0, width: 1440, height: 900 } };
state.displays = [LAPTOP];

export const tell = (message) => process.send(message, () => undefined);

/** Emits an event as Electron does, and says whether its default was prevented. */
export function emit(target, name, ...rest) {
  if (quirks.withheld?.includes(name)) return false;
  let prevented = false;
  target.emit(name, { preventDefault: () => (prevented = true) }, ...rest);
  return prevented;
}

/** Chromium cannot load a custom scheme, so this passes its requests to the scheme's handler. */
const relay = createServer(async (request, response) => {
  const answer = await state.serve(new Request(new URL(request.url, state.url)));
  response.writeHead(answer.status, Object.fromEntries(answer.headers));
  response.end(Buffer.from(await answer.arrayBuffer()));
});

function requireReady(expected, what) {
  if (Boolean(state.ready) !== expected) {
    throw new Error(`${what} must be used ${expected ? 'after' : 'before'} the app is ready`);
  }
}

export async function becomeReady() {
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  state.ready = true;
  app.emit('ready');
}

const home = process.env.STAND_IN_HOME;
const paths = { home, appData: home, documents: home };

function getPath(name) {
  if (quirks.missingPaths?.includes(name)) throw new Error(`Failed to get '${name}' path`);
  return paths[name];
}

export const app = Object.assign(new EventEmitter(), {
  setName: () => undefined,
  getPath,
  commandLine: {
    getSwitchValue: (name) => (name === 'ozone-platform' && quirks.ozonePlatform) || '',
  },
  setPath: (name, path) => (paths[name] = path),
  requestSingleInstanceLock: () => true,
  whenReady: async () => state.ready || once(app, 'ready'),
  quit: () => emit(app, 'will-quit') || app.exit(0),
  exit: (code) => process.exit(code),
});

export const protocol = {
  registerSchemesAsPrivileged(schemes) {
    requireReady(false, 'registerSchemesAsPrivileged');
    state.schemes = schemes;
  },
  handle(_scheme, handler) {
    requireReady(true, 'protocol.handle');
    state.serve = handler;
  },
};

export const session = {
  get defaultSession() {
    requireReady(true, 'session');
    return {
      setPermissionRequestHandler: (handler) => (state.requestPermission = handler),
      setPermissionCheckHandler: (handler) => (state.checkPermission = handler),
      setSpellCheckerEnabled: (enabled) => (state.spellChecker = enabled),
      setSpellCheckerLanguages: () => undefined,
    };
  },
};

export const screen = {
  getAllDisplays: () => state.displays,
  getDisplayMatching: () => LAPTOP,
};

export const powerSaveBlocker = {
  start: (type) => ((state.keptAwake = type), 1),
  stop: () => delete state.keptAwake,
};

export const nativeTheme = { shouldUseDarkColors: false };

export const nativeImage = { createFromDataURL: (url) => url };

export const ipcMain = { handle: (channel, handler) => state.handlers.set(channel, handler) };

export const Menu = {
  buildFromTemplate: (items) => ({ items, popup: () => (state.popup = items) }),
  setApplicationMenu: ({ items }) => (state.menu = items),
};

function nextAnswer(shown) {
  state.dialogs.push(shown);
  if (state.answers.length === 0) tell({ type: 'fault', text: `Unexpected dialog: ${shown}` });
  return state.answers.shift() ?? null;
}

export const dialog = {
  async showOpenDialog() {
    const path = nextAnswer('open');
    return { canceled: path === null, filePaths: path === null ? [] : [path] };
  },
  async showSaveDialog() {
    const path = nextAnswer('save');
    return { canceled: path === null, filePath: path ?? '' };
  },
  async showMessageBox(_window, { message, buttons, cancelId }) {
    const label = nextAnswer(message)?.replace("'", '’');
    const response = label ? buttons.findIndex((button) => button.startsWith(label)) : cancelId;
    if (response < 0) throw new Error(`No button "${label}" among ${buttons.join(', ')}`);
    return { response };
  },
  showErrorBox(title, content) {
    // As on Linux, where nothing is shown this early.
    if (!state.ready) return;
    state.dialogs.push(title);
    tell({ type: 'errorBox', text: `${title}: ${content}` });
  },
};

/** The first is the main window, and any later one is the player screen. */
export class BrowserWindow extends EventEmitter {
  #destroyed = false;
  role = state.window ? 'player' : 'main';

  webContents = Object.assign(new EventEmitter(), {
    send: (channel, ...payload) => tell({ type: 'send', role: this.role, channel, payload }),
    setWindowOpenHandler: (handler) => (state.openWindow = handler),
  });

  constructor(options) {
    super();
    requireReady(true, 'BrowserWindow');
    this.options = options;
    this.visible = options.show ?? true;
    if (this.visible) this.focus();
    if (this.role === 'player') state.player = this;
    else Object.assign(state, { window: this, preferences: options.webPreferences });
    emit(app, 'web-contents-created', this.webContents);
  }

  async loadURL(url) {
    if (this.role === 'main') state.url = url;
    const relayed = `http://127.0.0.1:${relay.address().port}${new URL(url).pathname}`;
    const { preload } = this.options.webPreferences;
    tell({ type: 'load', role: this.role, url: relayed, preload });
    emit(this, 'ready-to-show');
  }

  close = () => emit(this, 'close') || this.destroy();
  isDestroyed = () => this.#destroyed;
  isMinimized = () => false;
  setTitle = (title) => (state.title = title);
  setDocumentEdited = () => undefined;
  show = () => (this.visible = true);
  getBounds = () => LAPTOP.bounds;
  focus = () => this.visible && (state.focused = this.role);

  destroy() {
    this.#destroyed = true;
    tell({ type: 'closed', role: this.role });
    this.emit('closed');
  }
}
