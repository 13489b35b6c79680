import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { app } from 'electron';
import { Autosaves } from '../storage/autosave';
import { CrashMarker } from '../storage/crashMarker';
import { Documents } from '../storage/documents';
import { RecentPaths } from '../storage/recent';
import { fileQuestions } from './dialogs';
import { documentsFolder } from './folders';
import { answerRenderer } from './ipc';
import { MainWindow } from './mainWindow';
import { type MenuActions, installMenu } from './menu';
import { PlayerWindow } from './playerWindow';
import { confineSession, serveRenderer } from './security';

/** Writes are atomic, so no file is spoilt if the app stops waiting for a stuck disk. */
const QUIT_MILLISECONDS = 10_000;

/** Raises the window, and opens a file in it if one is given. */
export type ShowWindow = (path: string | undefined) => void;

/** Puts the app together. Must run after `ready`. */
export function startDesktop(): ShowWindow {
  serveRenderer();
  confineSession();

  const data = app.getPath('userData');
  const crashes = new CrashMarker(join(data, 'running'));
  const autosaves = new Autosaves(join(data, 'autosave'));
  const window = new MainWindow(() => crashes.noteCrash());
  const players = new PlayerWindow(window.native, (open) => window.tellOfPlayerScreen(open));
  const recent = new RecentPaths(join(data, 'recent.json'), refreshMenu);
  const documents = new Documents(fileQuestions(window.native), recent, documentsFolder());

  const actions: MenuActions = {
    command(command) {
      window.send({ type: 'command', command });
    },
    openPath(path) {
      void documents.openPath(path).then((file) => window.send({ type: 'opened', file }));
    },
    clearRecent: () => void recent.clear(),
  };

  function refreshMenu(): void {
    installMenu(recent.newestFirst, actions);
  }

  async function finishAndExit(): Promise<void> {
    const writes = Promise.all([documents.settled(), autosaves.finish()]);
    await Promise.race([writes, delay(QUIT_MILLISECONDS)]);
    await crashes.endRun();
    app.exit(0);
  }

  // There is one main window, so closing it ends the app on every platform.
  window.native.on('closed', () => app.quit());
  app.on('will-quit', (event) => {
    event.preventDefault();
    void finishAndExit();
  });

  refreshMenu();
  answerRenderer({ window, players, documents, autosaves, crashes });
  window.load();

  return (path) => {
    window.raise();
    if (path !== undefined) actions.openPath(path);
  };
}
