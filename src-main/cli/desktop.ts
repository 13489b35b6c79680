import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { type Failure, type Result, fail, ok } from '#shared/util/result';
import { MAIN_FILE } from '../buildFolder';
import { LAUNCHER_VARIABLE, WINDOW_SHOWN } from '../launchSignal';

/** Long enough for a virus scanner to read a new runtime on a slow machine. */
const START_MILLISECONDS = 60_000;

/** The runtime may chatter before it fails, so its last lines are the ones to pass on. */
const KEPT_LINES = 8;

/** Ubuntu 24.04 forbids the usual sandbox, and the other kind needs a helper that root owns. */
function sandboxRefused(runtime: string, complaint: string): Failure {
  const named = /make sure that (.+) is owned by root/.exec(complaint)?.[1];
  const helper = `'${(named ?? join(dirname(runtime), 'chrome-sandbox')).replaceAll("'", "'\\''")}'`;
  return fail(
    'no-sandbox',
    `The desktop app could not start, because this system restricts its sandbox.
To allow it, run these two commands and start Sandtable again:
  sudo chown root ${helper}
  sudo chmod 4755 ${helper}`,
  );
}

function neverShown(runtime: string, what: string, stderr: string[]): Failure {
  const complaint = stderr.join(' ');
  if (/SUID sandbox helper|No usable sandbox/.test(complaint)) {
    return sandboxRefused(runtime, complaint);
  }
  const cause = complaint ? ` (${stderr.slice(-KEPT_LINES).join(' ')})` : '';
  return fail('no-window', `The desktop app ${what}${cause}.`);
}

/** Runs the desktop app to its end and gives its exit code. Fails if it never shows a window. */
export function runDesktop(
  runtime: string,
  file: string | undefined,
  patience: number = START_MILLISECONDS,
): Promise<Result<number>> {
  if (!existsSync(runtime)) {
    return Promise.resolve(fail('no-runtime', `There is no desktop runtime at ${runtime}.`));
  }
  let state: 'starting' | 'shown' | 'stopped' | 'stuck' = 'starting';
  // Ctrl+C reaches both processes, but a signal sent to this one alone would leave the window up.
  const stop = (): void => {
    state = 'stopped';
    child.kill();
  };
  process.once('SIGTERM', stop);
  const child = spawn(runtime, file === undefined ? [MAIN_FILE] : [MAIN_FILE, file], {
    // Editors built on Electron leave ELECTRON_RUN_AS_NODE set in their terminals.
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined, [LAUNCHER_VARIABLE]: '1' },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const deadline = setTimeout(() => {
    if (state === 'starting') state = 'stuck';
    child.kill('SIGKILL');
  }, patience);
  const stderr: string[] = [];
  createInterface(child.stdout).on('line', (line) => {
    if (line !== WINDOW_SHOWN || state !== 'starting') return;
    state = 'shown';
    clearTimeout(deadline);
    console.log('Sandtable is open in its own window.');
  });
  createInterface(child.stderr).on('line', (line) => {
    if (state === 'shown') console.error(line);
    // Indented lines are stack traces, and Chromium begins each of its own with a source file.
    else if (/^\S/.test(line)) stderr.push(line.replace(/^\[.*?\] /, ''));
  });
  return new Promise((resolve) => {
    child.on('error', (error) => stderr.push(error.message));
    child.on('close', (code) => {
      process.off('SIGTERM', stop);
      clearTimeout(deadline);
      if (state === 'shown' || state === 'stopped') resolve(ok(code ?? 1));
      else {
        const what = state === 'stuck' ? 'never opened' : 'exited before showing a window';
        resolve(neverShown(runtime, what, stderr));
      }
    });
  });
}
