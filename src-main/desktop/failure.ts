import { app, dialog } from 'electron';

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
