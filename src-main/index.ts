import { app } from 'electron';
import { z } from 'zod';
import { failToStart } from './desktop/failure';
import { claimDataFolder } from './desktop/folders';
import { confineWindows, registerScheme } from './desktop/security';
import { startDesktop } from './desktop/start';
import { pathInArgument } from './fileArgument';
import { signalWindowShown } from './launchSignal';

const handover = z.object({ path: z.string() });

function fileInArguments(): string | undefined {
  const words = process.argv.slice(1).filter((word) => !word.startsWith('-'));
  // Unless the app is packaged, the first word is the app itself.
  const file = words[process.defaultApp ? 1 : 0];
  return file === undefined ? undefined : pathInArgument(file);
}

function run(path: string | undefined): void {
  registerScheme();
  confineWindows();
  // Not awaited: an ES module that waits for `ready` at its top level never gets it.
  const started = app.whenReady().then(startDesktop).catch(failToStart);
  const show = (file: string | undefined): void => {
    void started.then((showFile) => showFile?.(file));
  };
  // macOS sends this before `ready`.
  app.on('open-file', (event, file) => {
    event.preventDefault();
    show(file);
  });
  // The second instance's `argv` arrives reordered, so it hands over its file separately.
  app.on('second-instance', (_event, _argv, _folder, data) =>
    show(handover.safeParse(data).data?.path),
  );
  if (path !== undefined) show(path);
}

try {
  claimDataFolder();
  const path = fileInArguments();
  if (app.requestSingleInstanceLock(path === undefined ? {} : { path })) run(path);
  else {
    signalWindowShown();
    app.quit();
  }
} catch (error) {
  failToStart(error);
}
