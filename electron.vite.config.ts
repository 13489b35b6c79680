import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import { join } from 'node:path';
import { OUT, ROOT } from './scripts/paths.js';
import { readAhead } from './scripts/readAhead.js';

const shipped = ['shippedRuleFiles.ts', 'shippedScenarioFiles.ts', 'shippedCampaignFiles.ts'].map(
  readAhead,
);

export default defineConfig({
  main: {
    plugins: shipped,
    build: {
      outDir: join(OUT, 'main'),
      emptyOutDir: true,
      // Nearly every command needs these, and finding their hundred files would be most of its time.
      externalizeDeps: { exclude: ['commander', 'pure-rand', 'zod'] },
      rolldownOptions: {
        checks: { bundlerTimings: false },
        input: {
          index: join(ROOT, 'src-main/index.ts'),
          cli: join(ROOT, 'src-main/cli/index.ts'),
          // Not imported with `?nodeWorker`, which cuts the checkout's path at an ampersand.
          playtestWorker: join(ROOT, 'src-main/cli/commands/playtestWorker.ts'),
        },
        output: {
          // Flat, so that every chunk finds the rest of the build one folder up.
          chunkFileNames: '[name]-[hash].js',
          // V8 can count on a `const`, but must read a `var` each time.
          topLevelVar: false,
          // Node is slow to find and link each file, so what loads together is kept together. A
          // group also takes whatever its files import, unless an earlier group has it.
          codeSplitting: {
            groups: [
              { name: 'util', test: /src-shared[\\/](?:util[\\/](?!json|encoding)|print[\\/]job)/ },
              { name: 'output', test: /cli[\\/]output/ },
              {
                name: 'odds',
                test: /modules[\\/]zod[\\/]|groups[\\/](?:odds|table)|dice[\\/]typed/,
              },
              { name: 'tables', test: /commands[\\/](?:readTable|groups)/ },
              { name: 'rules', test: /src-shared[\\/]rules[\\/]schema[\\/]ruleset/ },
            ],
          },
        },
      },
    },
  },
  preload: {
    build: {
      outDir: join(OUT, 'preload'),
      emptyOutDir: true,
      // A sandboxed preload is one CommonJS file that can require only `electron`.
      externalizeDeps: false,
      rolldownOptions: {
        input: {
          index: join(ROOT, 'src-main/preload.ts'),
          player: join(ROOT, 'src-main/playerPreload.ts'),
        },
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    root: join(ROOT, 'src-renderer'),
    plugins: [svelte({ configFile: join(ROOT, 'svelte.config.js') }), ...shipped],
    worker: { format: 'es', rolldownOptions: { checks: { bundlerTimings: false } } },
    build: {
      outDir: join(OUT, 'renderer'),
      emptyOutDir: true,
      // The same build runs in any recent browser, not only in Electron's Chromium.
      target: 'es2023',
      minify: true,
      chunkSizeWarningLimit: 1500,
      // The content security policy refuses fonts inlined as data URLs.
      assetsInlineLimit: 0,
      rolldownOptions: {
        checks: { bundlerTimings: false },
        input: {
          index: join(ROOT, 'src-renderer/index.html'),
          player: join(ROOT, 'src-renderer/player.html'),
        },
        // Has Chromium compile each file while it loads, and not during the first click that needs it.
        output: { postBanner: '//# allFunctionsCalledOnLoad' },
      },
    },
  },
});
