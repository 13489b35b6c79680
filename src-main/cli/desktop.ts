import { type ExecFileException, execFile, spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { type Failure, type Result, fail, ok } from '#shared/util/result';
import { MAIN_FILE } from '../buildFolder';
import { LAUNCHER_VARIABLE, WINDOW_SHOWN } from '../launchSignal';

const FETCH_MILLISECONDS = 10 * 60_000;
const QUIET_MILLISECONDS = 5000;

/** Runs Electron's installer, which says only "fetch failed", and prints the network's own error. */
const INSTALL = `
  require('node:diagnostics_channel').subscribe('undici:request:error', ({ error }) => console.error('NetworkError:', error.message || error.code));
  require(process.argv[1]);`;

const REMEDY =
  'It comes from github.com. Check your connection and start Sandtable again. Behind a proxy, set HTTPS_PROXY to its address; if the proxy has its own certificate, name that file in NODE_EXTRA_CA_CERTS.';

/** The installer ignores a proxy unless it is asked to use one, and never reads npm's. */
function proxySettings(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const firstSet = (...names: string[]): string | undefined =>
    names.map((name) => env[name]).find(Boolean);
  const proxy = firstSet(
    ...['https_proxy', 'HTTPS_PROXY', 'npm_config_https_proxy'],
    ...['http_proxy', 'HTTP_PROXY', 'npm_config_proxy'],
  );
  if (proxy === undefined) return {};
  const no_proxy = firstSet('no_proxy', 'NO_PROXY', 'npm_config_noproxy');
  return { ELECTRON_GET_USE_PROXY: '1', https_proxy: proxy, no_proxy };
}

function causeOfFailedFetch({ killed, stderr = '', message }: ExecFileException): string {
  if (killed) return 'the download took too long';
  // The first error is the cause of any others, and the lines between are stack traces.
  return /^\w*Error\b.*?: (.+)/m.exec(stderr)?.[1] ?? (stderr.trim() || message);
}

/** Has the `electron` package in `folder` fetch its runtime, unless it is already there. */
export async function fetchRuntime(folder: string, timeout: number): Promise<Result<string>> {
  const env = { ...process.env, ...proxySettings(process.env) };
  try {
    // Importing `electron` would fetch it too, but noisily and with no time limit.
    const words = ['--eval', INSTALL, join(folder, 'install.js')];
    await promisify(execFile)(process.execPath, words, { env, timeout });
    return ok(join(folder, 'dist', readFileSync(join(folder, 'path.txt'), 'utf8')));
  } catch (error) {
    const cause = causeOfFailedFetch(error as ExecFileException);
    const route = env.ELECTRON_GET_USE_PROXY ? ' through your proxy' : '';
    const message = `The desktop runtime (Electron) could not be fetched${route} (${cause}).`;
    return fail('no-runtime', `${message}\n${REMEDY}`);
  }
}

/** Gives the path of the Electron runtime, fetching it the first time. */
export async function findRuntime(timeout: number = FETCH_MILLISECONDS): Promise<Result<string>> {
  if (process.env.SANDTABLE_ELECTRON) return ok(process.env.SANDTABLE_ELECTRON);
  let manifest: string;
  try {
    manifest = createRequire(import.meta.url).resolve('electron/package.json');
  } catch {
    return fail('no-runtime', 'The package "electron" is missing.\nRun "npm install electron".');
  }
  const notice = setTimeout(
    () => console.error('Fetching the desktop runtime. This happens once.'),
    QUIET_MILLISECONDS,
  );
  const runtime = await fetchRuntime(dirname(manifest), timeout);
  clearTimeout(notice);
  return runtime;
}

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
