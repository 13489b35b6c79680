import { mock } from 'node:test';
import { app, emit, state } from './electron.js';

function menuItem(labels) {
  const plain = (label = '') => label.replace(/&(.)/g, '$1').replace('…', '');
  return labels.reduce(
    (menu, label) => {
      const item = menu.submenu.find((other) => plain(other.label) === plain(label));
      if (!item) throw new Error(`No menu item "${label}"`);
      return item;
    },
    { submenu: state.menu },
  );
}

/** What a user, the system or the page can do to the main process, and what a test can see. */
export const controls = {
  /** `from` describes a sender other than the main window's own page. */
  invoke(channel, payload, from = {}) {
    const { otherWindow, frame = { url: state.url, parent: null } } = from;
    const sender = otherWindow ? {} : state.window.webContents;
    return state.handlers.get(channel)({ sender, senderFrame: frame }, ...payload);
  },
  clickMenu: (labels) => void menuItem(labels).click(),
  menuItems: (labels) => JSON.parse(JSON.stringify(menuItem(labels).submenu)),
  answerDialogs: (answers) => void state.answers.push(...answers),
  answersLeft: () => state.answers.length,
  dialogsShown: () => state.dialogs,
  closeWindow: () => void state.window.close(),
  addDisplay: (bounds) => void state.displays.push({ id: state.displays.length + 1, bounds }),
  playerLoaded: () => void state.player.webContents.emit('did-finish-load'),
  playerClosed: () => void (state.player.isDestroyed() || state.player.close()),
  playerSettings: () => ({ ...state.player.options, keptAwake: state.keptAwake }),
  crashPage: () => emit(state.window.webContents, 'render-process-gone', { reason: 'crashed' }),
  emitOnApp: (name, ...rest) => emit(app, name, ...rest),
  emitOnPage: (name, ...rest) => emit(state.window.webContents, name, ...rest),
  /** The page finishes loading, and a minute passes at once. */
  finishLoadingAndWait() {
    mock.timers.enable({ apis: ['setTimeout'] });
    emit(state.window.webContents, 'did-finish-load');
    mock.timers.tick(60_000);
    mock.timers.reset();
  },
  emitOnPlayerWindow: (name) => emit(state.player, name),
  hideWindow: () => void (state.window.visible = false),
  windows: () => ({
    visible: [state.window, state.player].filter((one) => one?.visible).map(({ role }) => role),
    focused: state.focused,
  }),
  /** Gives the items of the menu that pops up, if one does. */
  rightClick(details) {
    delete state.popup;
    emit(state.window.webContents, 'context-menu', details);
    return state.popup;
  },
  openWindow: () => state.openWindow({}),
  fetchStatus: async (url) => (await state.serve(new Request(url))).status,
  async permits(permission, requestingUrl = state.url) {
    const requested = await new Promise((answer) =>
      state.requestPermission(state.window.webContents, permission, answer, { requestingUrl }),
    );
    return [requested, state.checkPermission(null, permission, requestingUrl, {})];
  },
  settings() {
    const { preferences, schemes, spellChecker, title } = state;
    return { preferences, schemes, spellChecker, title };
  },
};
