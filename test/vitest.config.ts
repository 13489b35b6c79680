import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { compiledShared } from '../scripts/compiledShared.js';
import { NODE_FLAGS } from '../scripts/nodeFlags.js';
import { ROOT } from '../scripts/paths.js';

/** These replace a module, which every other test would then see. */
const MOCKING = ['test/main/files.test.ts'];

/** A watcher has to see each edit, so it reads the sources. */
const isOneRun = process.argv.includes('run');

export default defineConfig({
  root: ROOT,
  plugins: [svelte()],
  test: {
    // Generous, because other checks share the processor.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    execArgv: NODE_FLAGS,
    projects: [
      {
        extends: true,
        plugins: isOneRun ? [compiledShared] : [],
        test: {
          name: 'shared',
          include: ['test/**/*.test.ts'],
          exclude: MOCKING,
          globalSetup: isOneRun ? 'scripts/compiledShared.js' : [],
          // Loading every module afresh for each file would take a fifth of the run.
          isolate: false,
        },
      },
      { extends: true, test: { name: 'isolated', include: MOCKING } },
    ],
  },
});
