import { Menu, type BrowserWindow, type MenuItemConstructorOptions as Item } from 'electron';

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
