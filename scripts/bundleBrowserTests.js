// Playwright would compile each module that a test imports, the engine's hundreds too, and every
// worker would load them one by one. A bundle is made and loaded in a fraction of the time.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { BROWSER_TESTS, ROOT } from './paths.js';

const TESTS = join(ROOT, 'test');

const specs = readdirSync(join(TESTS, 'e2e')).filter((name) => name.endsWith('.spec.ts'));
const entries = ['playwright.config.ts', ...specs.map((name) => `e2e/${name}`)];

/** A module that finds files from where it lies must go on seeing where its source is. */
const keepAddresses = {
  name: 'keep-addresses',
  transform: {
    filter: { code: 'import.meta.url' },
    handler: (code, id) => ({
      code: code.replaceAll('import.meta.url', () => JSON.stringify(pathToFileURL(id))),
      // No line moves.
      map: null,
    }),
  },
};

await build({
  root: ROOT,
  configFile: false,
  logLevel: 'warn',
  plugins: [keepAddresses],
  ssr: { noExternal: ['zod'] },
  build: {
    ssr: true,
    outDir: BROWSER_TESTS,
    emptyOutDir: true,
    target: 'node20',
    sourcemap: true,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      input: Object.fromEntries(entries.map((path) => [path.slice(0, -3), join(TESTS, path)])),
      output: { entryFileNames: '[name].mjs', chunkFileNames: '[name]-[hash].mjs' },
    },
  },
});
