import { type BrowserWindow, Menu, type MenuItemConstructorOptions as Item } from 'electron';
import type { Command } from '#shared/host';

export interface MenuActions {
  command(command: Command): void;
  openPath(path: string): void;
  clearRecent(): void;
}

const IS_MAC = process.platform === 'darwin';
const SEPARATOR: Item = { type: 'separator' };

function recentItems(paths: readonly string[], actions: MenuActions): Item[] {
  const files = paths.map((path) => ({
    // A lone ampersand would mark the next letter as the item's key.
    label: path.replaceAll('&', '&&'),
    click: (): void => {
      actions.openPath(path);
    },
  }));
  const clear = (): void => {
    actions.clearRecent();
  };
  return [...files, SEPARATOR, { label: 'Clear Recent', enabled: paths.length > 0, click: clear }];
}

export function installMenu(recentPaths: readonly string[], actions: MenuActions): void {
  // The page handles these keys, so the menu only displays them. macOS always registers them, but
  // offers the menu a key only when the page has not prevented its default.
  const item = (label: string, command: Command, accelerator?: string): Item => ({
    label,
    accelerator,
    registerAccelerator: false,
    click: () => {
      actions.command(command);
    },
  });
  const file: Item[] = [
    item('Home', 'home'),
    SEPARATOR,
    item('Open…', 'open', 'CmdOrCtrl+O'),
    { label: 'Open Recent', submenu: recentItems(recentPaths, actions) },
    SEPARATOR,
    item('Save', 'save', 'CmdOrCtrl+S'),
    item('Save As…', 'saveAs', 'CmdOrCtrl+Shift+S'),
    SEPARATOR,
    { role: IS_MAC ? 'close' : 'quit' },
  ];
  const edit: Item[] = [
    item('Undo', 'undo', 'CmdOrCtrl+Z'),
    item('Redo', 'redo', 'CmdOrCtrl+Shift+Z'),
    SEPARATOR,
    { role: 'cut' },
    { role: 'copy' },
    { role: 'paste' },
    { role: 'selectAll' },
  ];
  const view: Item[] = [
    { role: 'resetZoom' },
    { role: 'zoomIn' },
    { role: 'zoomOut' },
    SEPARATOR,
    { role: 'togglefullscreen' },
  ];
  const onMac = (menu: Item): Item[] => (IS_MAC ? [menu] : []);
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...onMac({ role: 'appMenu' }),
      { label: '&File', submenu: file },
      { label: '&Edit', submenu: edit },
      { label: '&View', submenu: view },
      ...onMac({ role: 'windowMenu' }),
      { label: '&Help', role: 'help', submenu: [item('Keys', 'keys')] },
    ]),
  );
}

/** Electron has no right-click menu of its own. This one is for fields and selected text. */
export function offerContextMenu(window: BrowserWindow): void {
  window.webContents.on(
    'context-menu',
    (_event, { isEditable, selectionText, editFlags, frame }) => {
      if (!isEditable && selectionText === '') return;
      const copy: Item = { role: 'copy', enabled: editFlags.canCopy };
      const editing: Item[] = [
        { role: 'cut', enabled: editFlags.canCut },
        copy,
        { role: 'paste', enabled: editFlags.canPaste },
        { type: 'separator' },
        { role: 'selectAll', enabled: editFlags.canSelectAll },
      ];
      // With the frame, macOS adds its own items, such as Services.
      Menu.buildFromTemplate(isEditable ? editing : [copy]).popup({
        window,
        frame: frame ?? undefined,
      });
    },
  );
}
