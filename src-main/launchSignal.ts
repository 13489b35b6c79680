/** Set by the launcher, which reads the main process's output. */
export const LAUNCHER_VARIABLE = 'SANDTABLE_LAUNCHED';

/** Printed once the page is running in its window, or another process already has one. */
export const WINDOW_SHOWN = 'sandtable: window shown';

export function signalWindowShown(): void {
  if (process.env[LAUNCHER_VARIABLE]) console.log(WINDOW_SHOWN);
}
