import { app, dialog, type WebContents } from 'electron';

/** Chromium's code for a load that was given up, as when the window closes. */
const ABORTED = -3;

/** A page that has loaded calls the main process at once, unless its script has failed. */
const PAGE_START_MILLISECONDS = 30_000;

/** Says why the app cannot run, and ends it. Started from an icon, it has no terminal to say so in. */
export function failToStart(error: unknown): void {
  const cause = error instanceof Error ? error.message : String(error);
  console.error(cause);
  // On Linux a box asked for before `ready` is never shown.
  void app.whenReady().then(() => {
    dialog.showErrorBox('Sandtable could not start', `${cause}\n\nYour files are unchanged.`);
    app.exit(1);
  });
}

/** Reports each failure that would leave the window empty. */
export function watchLoading(contents: WebContents, hasStarted: () => boolean): void {
  const failed = (cause: string): void => {
    failToStart(`Its page could not be loaded (${cause}). Try installing Sandtable again.`);
  };
  contents.on('did-fail-load', (_event, code, description, _url, isMainFrame) => {
    if (isMainFrame && code !== ABORTED) failed(description || `error ${code}`);
  });
  contents.on('did-navigate', (_event, _url, status) => {
    if (status === 404) failed('its file is missing');
  });
  contents.on('preload-error', (_event, _path, error) => failed(error.message));
  let deadline: NodeJS.Timeout | undefined;
  contents.on('did-finish-load', () => {
    deadline = setTimeout(() => {
      if (!hasStarted()) failed('its script did not run');
    }, PAGE_START_MILLISECONDS);
  });
  // A crashed page is loaded again, and that load has a deadline of its own.
  contents.on('render-process-gone', () => clearTimeout(deadline));
}
