/** Set by the launcher, which reads the main process's output. */
export const LAUNCHER_VARIABLE = 'SANDTABLE_LAUNCHED';

/** Printed once a window is showing, in this process or in one that was already running. */
export const WINDOW_SHOWN = 'sandtable: window shown';

export function signalWindowShown(): void {
  if (process.env[LAUNCHER_VARIABLE]) console.log(WINDOW_SHOWN);
}
