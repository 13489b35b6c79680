import { execFile, spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { fail, ok, type Result } from '#shared/result';
import { MAIN_FILE } from '../buildFolder';
import { LAUNCHER_VARIABLE, WINDOW_SHOWN } from '../launchSignal';

const FETCH_MILLISECONDS = 10 * 60_000;
const QUIET_MILLISECONDS = 5000;

/** Fetches the Electron runtime unless it is already here, and gives its path. */
export async function findRuntime(timeout: number = FETCH_MILLISECONDS): Promise<Result<string>> {
  if (process.env.SANDTABLE_ELECTRON) return ok(process.env.SANDTABLE_ELECTRON);
  const notice = setTimeout(() => {
    console.error('Fetching the desktop runtime. This happens once.');
  }, QUIET_MILLISECONDS);
  try {
    // Importing `electron` would fetch it too, but noisily and with no time limit.
    const folder = dirname(createRequire(import.meta.url).resolve('electron/package.json'));
    await promisify(execFile)(process.execPath, [join(folder, 'install.js')], {
      timeout,
    });
    return ok(join(folder, 'dist', readFileSync(join(folder, 'path.txt'), 'utf8')));
  } catch {
    return fail('no-runtime', 'The desktop runtime (Electron) could not be fetched.');
  } finally {
    clearTimeout(notice);
  }
}

/** Runs the desktop app to its end and gives its exit code. Fails if it never shows a window. */
export function runDesktop(runtime: string, file: string | undefined): Promise<Result<number>> {
  if (!existsSync(runtime)) {
    return Promise.resolve(fail('no-runtime', `There is no desktop runtime at ${runtime}.`));
  }
  const child = spawn(runtime, file === undefined ? [MAIN_FILE] : [MAIN_FILE, file], {
    // Editors built on Electron leave ELECTRON_RUN_AS_NODE set in their terminals.
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined, [LAUNCHER_VARIABLE]: '1' },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  // Ctrl+C reaches both processes, but a signal sent to this one alone would leave the window up.
  const stop = (): boolean => child.kill();
  process.once('SIGTERM', stop);
  let shown = false;
  let complaint = '';
  createInterface(child.stdout).on('line', (line) => {
    if (line !== WINDOW_SHOWN) return;
    shown = true;
    console.log('Sandtable is open in its own window.');
  });
  createInterface(child.stderr).on('line', (line) => {
    if (shown) console.error(line);
    else complaint ||= line.trim().slice(0, 200);
  });
  return new Promise((resolve) => {
    child.on('error', (error) => {
      complaint ||= error.message;
    });
    child.on('close', (code) => {
      process.off('SIGTERM', stop);
      const cause = complaint ? ` (${complaint})` : '';
      resolve(
        shown
          ? ok(code ?? 1)
          : fail('no-window', `The desktop app exited before showing a window${cause}.`),
      );
    });
  });
}
