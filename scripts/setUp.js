import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './paths.js';

const readJson = (...parts) => JSON.parse(readFileSync(join(ROOT, ...parts), 'utf8'));

export function stop(message) {
  console.error(message);
  process.exit(1);
}

/** Runs a script in Node, and ends this process if the script fails. */
export function runOrStop(...words) {
  const { status } = spawnSync(process.execPath, words, { cwd: ROOT, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

/** The script behind a package's command, which Node can run on any system without a shell. */
export function toolPath(name, command = name) {
  const { bin } = readJson('node_modules', name, 'package.json');
  return join(ROOT, 'node_modules', name, typeof bin === 'string' ? bin : bin[command]);
}

function checkNode() {
  const oldest = readJson('package.json').engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(oldest, 'en', { numeric: true }) < 0) {
    stop(`Sandtable needs Node ${oldest} or newer; this is ${process.versions.node}.`);
  }
}

/** Vite takes these characters in a path for the parts of a web address. */
export function checkFolder() {
  const character = /[#?]/.exec(ROOT)?.[0];
  if (character) {
    stop(
      `Sandtable cannot be built in ${ROOT}, because that path contains "${character}". Rename the folder that has it, or move Sandtable elsewhere.`,
    );
  }
}

/** npm records what it installed, which is compared with what the lock file asks for. */
function isInstalled() {
  if (!existsSync(join(ROOT, 'node_modules', '.package-lock.json'))) return false;
  const installed = readJson('node_modules', '.package-lock.json').packages;
  return Object.entries(readJson('package-lock.json').packages).every(
    ([path, { version, optional, devOptional }]) =>
      installed[path] ? installed[path].version === version : !path || optional || devOptional,
  );
}

/** Imports nothing from outside Node, because nothing may be installed yet. */
export function setUp() {
  checkNode();
  checkFolder();
  if (isInstalled()) return;
  console.log('Installing dependencies.');
  // No dependency needs its install script, and our own would build once too often.
  const command = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error';
  const { status } = spawnSync(command, { cwd: ROOT, stdio: 'inherit', shell: true });
  if (status !== 0) stop('The dependencies could not be installed; npm gives the cause above.');
}
