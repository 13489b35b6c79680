import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { app } from 'electron';
import { z } from 'zod';
import { registerScheme } from './desktop/scheme';
import { confineWindows } from './desktop/security';
import { startDesktop } from './desktop/start';
import { signalWindowShown } from './launchSignal';

const handover = z.object({ path: z.string() });

function fileInArguments(): string | undefined {
  const words = process.argv.slice(1).filter((word) => !word.startsWith('-'));
  // Unless the app is packaged, the first word is the app itself.
  const file = words[process.defaultApp ? 1 : 0];
  return file === undefined ? undefined : resolve(file);
}

/** Run as a bare script, the app would otherwise share Electron's own name and folder. */
function claimDataFolder(): void {
  app.setName('Sandtable');
  const folder = resolve(process.env.SANDTABLE_DATA ?? join(app.getPath('appData'), 'Sandtable'));
  mkdirSync(folder, { recursive: true });
  app.setPath('userData', folder);
}

function run(path: string | undefined): void {
  registerScheme();
  confineWindows();
  // Not awaited: an ES module that waits for `ready` at its top level never gets it.
  const started = app.whenReady().then(startDesktop);
  const show = (file: string | undefined): void => {
    void started.then((showFile) => {
      showFile(file);
    });
  };
  started.catch((error: unknown) => {
    console.error(error);
    app.exit(1);
  });
  // macOS sends this before `ready`.
  app.on('open-file', (event, file) => {
    event.preventDefault();
    show(file);
  });
  // The second instance's `argv` arrives reordered, so it hands over its file separately.
  app.on('second-instance', (_event, _argv, _folder, data) => {
    show(handover.safeParse(data).data?.path);
  });
  if (path !== undefined) show(path);
}

claimDataFolder();
const path = fileInArguments();
if (app.requestSingleInstanceLock(path === undefined ? {} : { path })) run(path);
else {
  signalWindowShown();
  app.quit();
}
