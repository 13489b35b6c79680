import { accessSync, constants, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { app } from 'electron';
import { causeOf } from '../storage/causes';

/** Run as a bare script, the app would otherwise share Electron's own name and folder. */
export function claimDataFolder(): void {
  app.setName('Sandtable');
  const folder = resolve(process.env.SANDTABLE_DATA ?? join(app.getPath('appData'), 'Sandtable'));
  try {
    mkdirSync(folder, { recursive: true });
    // Electron reports a lock that it cannot write here as another Sandtable already running.
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw new Error(
      `Its data folder “${folder}” cannot be used: ${causeOf(error)}. Set SANDTABLE_DATA to choose another.`,
      { cause: error },
    );
  }
  app.setPath('userData', folder);
}

/** Electron throws when Windows has no Documents folder, as after OneDrive is unlinked. */
export function documentsFolder(): string {
  try {
    return app.getPath('documents');
  } catch {
    return app.getPath('home');
  }
}
