import { type ExecFileException, execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { type Result, fail, ok } from '#shared/util/result';

const FETCH_MILLISECONDS = 10 * 60_000;
const QUIET_MILLISECONDS = 5000;

/** Runs Electron's installer, which says only "fetch failed", and prints the network's own error. */
const INSTALL = `
  require('node:diagnostics_channel').subscribe('undici:request:error', ({ error }) => {
    console.error('NetworkError:', error.message || error.code);
  });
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
  const notice = setTimeout(() => {
    console.error('Fetching the desktop runtime. This happens once.');
  }, QUIET_MILLISECONDS);
  const runtime = await fetchRuntime(dirname(manifest), timeout);
  clearTimeout(notice);
  return runtime;
}
