import { dialog, type BrowserWindow } from 'electron';
import { EXPORT_TYPES, EXTENSION, extensionOf } from '#shared/hostRules';
import type { Questions } from '../storage/documents';

const OUR_FILES = { name: 'Sandtable files', extensions: [EXTENSION.slice(1)] };
const BACKUPS = { name: 'Backups', extensions: ['bak'] };
const ALL_FILES = { name: 'All files', extensions: ['*'] };

/** The first answer is the default. Cancel is added last, and gives `null`. */
async function ask<T>(
  window: BrowserWindow,
  message: string,
  detail: string,
  answers: Record<string, T>,
): Promise<T | null> {
  const labels = Object.keys(answers);
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message,
    detail,
    buttons: [...labels, 'Cancel'],
    defaultId: 0,
    cancelId: labels.length,
    noLink: true,
  });
  return Object.values(answers)[response] ?? null;
}

export function askAboutUnsaved(
  window: BrowserWindow,
  unsaved: string[],
): Promise<'save' | 'discard' | null> {
  const names = new Intl.ListFormat('en-GB').format(unsaved.map((name) => `“${name}”`));
  return ask(window, `Save ${names} before closing?`, 'There are unsaved changes.', {
    Save: 'save',
    'Don’t Save': 'discard',
  } as const);
}

export function fileQuestions(window: BrowserWindow): Questions {
  return {
    async fileToOpen(defaultPath) {
      const { canceled, filePaths } = await dialog.showOpenDialog(window, {
        defaultPath,
        filters: [OUR_FILES, BACKUPS, ALL_FILES],
        properties: ['openFile'],
      });
      return canceled ? null : (filePaths[0] ?? null);
    },
    async placeToSave(defaultPath) {
      const extension = extensionOf(defaultPath);
      const name = EXPORT_TYPES[extension];
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        defaultPath,
        filters: [name ? { name, extensions: [extension.slice(1)] } : OUR_FILES],
        properties: ['createDirectory', 'showOverwriteConfirmation'],
      });
      return canceled || filePath === '' ? null : filePath;
    },
    async mayReplace(name) {
      const answers = { 'Choose Another Name': false, Replace: true };
      const detail = 'If you replace it, the old file is kept as a backup.';
      return (await ask(window, `“${name}” already exists.`, detail, answers)) ?? false;
    },
    changedOnDisk: (name) =>
      ask(
        window,
        `“${name}” has changed on disk since you opened or saved it.`,
        'If you overwrite it, the changed file is kept as a backup.',
        { 'Save As…': 'elsewhere', Overwrite: 'overwrite' } as const,
      ),
  };
}
