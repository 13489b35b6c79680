import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import assert from 'node:assert/strict';
import { ROOT } from './paths.js';

/** A desktop app that never shows a window is replaced by the server well within this. */
const WINDOW_MILLISECONDS = 90_000;

const scratch = mkdtempSync(join(tmpdir(), 'sandtable-install-'));
const env = { ...process.env, SANDTABLE_OUT: undefined, SANDTABLE_DATA: join(scratch, 'data') };

/** Through a shell, which is how Windows finds `npm`. */
function run(command, cwd) {
  const { status, stdout, stderr } = spawnSync(command, {
    cwd,
    env,
    shell: true,
    encoding: 'utf8',
  });
  assert.equal(status, 0, `${command} failed:\n${stdout}${stderr}`);
  return stdout;
}

/** Packs a clone, so that both routes install the last commit and nothing else. */
function tarball() {
  const clone = join(scratch, 'clone');
  run(`git clone --quiet "${ROOT}" "${clone}"`, scratch);
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund', clone);
  run(`npm pack --pack-destination "${scratch}"`, clone);
  return join(scratch, readdirSync(scratch).find((name) => name.endsWith('.tgz')) ?? '');
}

async function checkServed(address) {
  const page = await (await fetch(address)).text();
  const script = /<script[^>]* src="([^"]+)"/.exec(page)?.[1];
  assert.ok(script, 'The served page names no script.');
  assert.equal((await fetch(new URL(script, address))).status, 200);
}

/** Says where the app opened. */
async function open(folder) {
  const cli = join(folder, 'node_modules', 'sandtable', 'out', 'main', 'cli.js');
  const stdio = ['ignore', 'pipe', 'inherit'];
  const child = spawn(process.execPath, [cli], { cwd: folder, env, stdio });
  const closed = once(child, 'exit');
  const timer = setTimeout(() => child.kill(), WINDOW_MILLISECONDS);
  try {
    for await (const line of createInterface(child.stdout)) {
      if (line.startsWith('Sandtable is open')) return 'on the desktop';
      const address = /http:\S+/.exec(line)?.[0];
      if (address) return await checkServed(address).then(() => 'as the browser version');
    }
    assert.fail('sandtable neither showed a window nor served the app.');
  } finally {
    clearTimeout(timer);
    child.kill();
    await closed;
  }
}

async function check(route, source) {
  const folder = join(scratch, route);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  run(`npm install --no-audit --no-fund "${source}"`, folder);
  const sandtable = (words) => run(`npx --no -- sandtable ${words}`, folder);

  const { turns } = JSON.parse(sandtable('play river-crossing --seed 1 --save a.sandtable --json'));
  assert.ok(turns > 0, 'The battle had no turns.');
  const { games } = JSON.parse(sandtable('playtest mirror --games 4 --seed 1 --json'));
  assert.equal(games, 4);
  for (const words of ['pack river-crossing', 'report a.sandtable']) {
    sandtable(`print ${words} -o a.pdf`);
    assert.equal(readFileSync(join(folder, 'a.pdf'), 'latin1').slice(0, 5), '%PDF-');
    rmSync(join(folder, 'a.pdf'));
  }
  console.log(`From ${route}: it plays, playtests and prints, and opens ${await open(folder)}.`);
}

try {
  await check('a tarball', tarball());
  await check('a git URL', `git+${pathToFileURL(ROOT).href}`);
} finally {
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
}
