import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { NODE_FLAGS } from '../scripts/nodeFlags.js';
import { ROOT } from '../scripts/paths.js';

/** These replace a module, which every other test would then see. */
const MOCKING = ['test/main/files.test.ts'];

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
        // Loading every module afresh for each file would take a fifth of the run.
        test: { name: 'shared', include: ['test/**/*.test.ts'], exclude: MOCKING, isolate: false },
      },
      { extends: true, test: { name: 'isolated', include: MOCKING } },
    ],
  },
});
