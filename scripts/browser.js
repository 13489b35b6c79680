import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The headless shell is first because it has no window of its own to draw, and is far quicker. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

/** The Chrome or Chromium named by `SANDTABLE_CHROME`, else one on PATH, else `undefined`. */
export function findBrowser() {
  const setting = process.env.SANDTABLE_CHROME;
  if (setting) return setting;
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const suffix = process.platform === 'win32' ? '.exe' : '';
  return NAMES.flatMap((name) => folders.map((folder) => join(folder, name + suffix))).find(
    (path) => existsSync(path),
  );
}

function isRootOnDebian() {
  if (process.getuid?.() !== 0 || !existsSync('/etc/os-release')) return false;
  return /^ID="?debian"?$/m.test(readFileSync('/etc/os-release', 'utf8'));
}

function installFromDebian() {
  console.log('Installing chromium from Debian.');
  const options = {
    stdio: ['ignore', 'ignore', 'inherit'],
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  };
  spawnSync('apt-get', ['update'], options);
  const install = (...names) =>
    spawnSync('apt-get', ['install', '--yes', '--no-install-recommends', ...names], options);
  // Older releases have no headless shell.
  if (install('chromium', 'chromium-headless-shell').status !== 0) install('chromium');
}

/** Makes sure that Playwright has a browser to drive. Gives the reason if it cannot. */
export function provideBrowser(playwright) {
  const found = findBrowser();
  if (found) return existsSync(found) ? undefined : `SANDTABLE_CHROME names no file: ${found}`;
  console.log('No Chrome or Chromium on PATH, so trying Playwright’s.');
  const install = [playwright, 'install', '--only-shell', 'chromium'];
  if (spawnSync(process.execPath, install, { timeout: 180_000 }).status === 0) return undefined;
  if (isRootOnDebian()) installFromDebian();
  if (findBrowser()) return undefined;
  return 'No browser could be found or fetched. Install Chrome or Chromium, and put it on PATH or name it in SANDTABLE_CHROME.';
}
