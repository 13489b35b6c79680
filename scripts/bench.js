import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './paths.js';
import { runOrStop, setUp, stop } from './setUp.js';

const SUFFIX = '.bench.ts';
const SOURCES = join(ROOT, 'test', 'bench');
/** As deep as the sources, so that their paths to `scripts` still hold. */
const BUNDLES = join(ROOT, 'out', 'bench');

/** Bundled as the app is: a test runner's module wrappers would slow every call. */
async function bundle(name) {
  const { build } = await import('vite');
  await build({
    root: ROOT,
    configFile: false,
    logLevel: 'warn',
    build: {
      ssr: join(SOURCES, name + SUFFIX),
      outDir: BUNDLES,
      emptyOutDir: false,
      target: 'node20',
      rolldownOptions: {
        // These scripts find the checkout from where they lie.
        external: /\/scripts\/[\w-]+\.js$/,
        output: { entryFileNames: `${name}.mjs`, chunkFileNames: '[name]-[hash].mjs' },
      },
    },
  });
  return join(BUNDLES, `${name}.mjs`);
}

const names = (existsSync(SOURCES) ? readdirSync(SOURCES) : [])
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const [wanted, ...words] = process.argv.slice(2);
if (wanted !== undefined && !names.includes(wanted)) {
  stop(`There is no benchmark "${wanted}". Choose from: ${names.join(', ')}.`);
}

setUp();
// Several benchmarks drive the built app.
runOrStop('scripts/build.js');
const missed = [];
for (const name of wanted === undefined ? names : [wanted]) {
  console.log(`\n${name}`);
  const script = await bundle(name);
  const { status } = spawnSync(process.execPath, [script, ...words], { stdio: 'inherit' });
  if (status !== 0) missed.push(name);
}
if (missed.length > 0) stop(`\nMissed a target: ${missed.join(', ')}.`);
