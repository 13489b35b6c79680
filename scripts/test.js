import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants, getPriority, setPriority } from 'node:os';
import { join } from 'node:path';
import { NODE_FLAGS } from './nodeFlags.js';
import { BROWSER_TESTS, ROOT } from './paths.js';
import { setUp, toolPath } from './setUp.js';

const failed = [];

function fail(name, output) {
  failed.push(name);
  console.log(`\n✗ ${name}\n${output}`);
}

/** Vitest has one worker, and waits on the build. Given a whole core, it is not left to finish alone. */
function giveWay({ pid }) {
  setPriority(pid, Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
}

/** Output is held until the end, so that checks running side by side do not interleave. */
async function check(name, ...words) {
  const started = Date.now();
  const child = spawn(process.execPath, [...NODE_FLAGS, ...words], {
    cwd: ROOT,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  if (name !== 'Vitest' && name !== 'Build') giveWay(child);
  const chunks = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => chunks.push(text));
  const [code] = await once(child, 'close');
  const output = Buffer.concat(chunks).toString().trimEnd();
  const seconds = Math.round((Date.now() - started) / 1000);
  if (code === 0) console.log(`\n✓ ${name} (${seconds} s)\n${output}`.trimEnd());
  else fail(name, output);
  return code === 0;
}

async function checkSource() {
  await check('Format', toolPath('oxfmt'), '--check');
  await check('Types', 'scripts/checkTypes.js');
  await check('ESLint', toolPath('eslint'), '--max-warnings=0', '.');
  await check('Lint with types', toolPath('oxlint'), 'src-main', 'src-renderer', 'src-shared');
}

async function checkUnits(built) {
  if (await built)
    await check('Vitest', toolPath('vitest'), 'run', '--config=test/vitest.config.ts');
}

async function checkScreens(built, browser) {
  const playwright = [toolPath('@playwright/test', 'playwright'), 'test'];
  const config = `--config=${join(BROWSER_TESTS, 'playwright.config.mjs')}`;
  const bundled = (await built) && (await check('Bundle', 'scripts/bundleBrowserTests.js'));
  if (bundled && (await browser)) await check('Playwright', ...playwright, config);
}

setUp();
console.log('Running every check. Each reports as it finishes.');
// A browser may have to be downloaded, which need not hold up the rest.
const browser = check('A browser', 'scripts/provideBrowser.js');
// No other check fetches anything, and with this set, Node takes three times as long to start.
delete process.env.NODE_EXTRA_CA_CERTS;
// The browser tests are bundled, so Playwright needs no thread to compile them.
process.env.PW_DISABLE_TS_ESM = '1';
// The type checkers are written in Go, which with no core to spare does less work this way.
Object.assign(process.env, { GOGC: '400', GOMAXPROCS: '1' });
const built = check('Build', 'scripts/build.js');
// All at once, so that the browser tests, which take longest and often wait, leave no core idle.
await Promise.all([checkSource(), checkUnits(built), checkScreens(built, browser)]);

console.log(failed.length > 0 ? `\nFailed: ${failed.join(', ')}.` : '\nEvery check passed.');
process.exitCode = failed.length > 0 ? 1 : 0;
