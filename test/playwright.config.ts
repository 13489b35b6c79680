import { join } from 'node:path';
import { defineConfig } from '@playwright/test';
import { OUT } from '../scripts/paths.js';
import type { HostOptions } from './e2e/support';
import { WITHOUT_WEBGL } from './e2e/support/launch';

// Playwright forces colour on its workers, and Node warns on standard error if both are set.
delete process.env.NO_COLOR;

/** A test's page is gone in seconds, before most optimised code has repaid the work of making it. */
const SHORT_LIVED = [
  '--invocation-count-for-maglev=5000',
  '--invocation-count-for-turbofan=60000',
  '--single-threaded-gc',
  '--min-semi-space-size=16',
  '--initial-old-space-size=256',
];

/** Each load of the app then reuses the code that was compiled for the last. */
const COMPILED_ONCE = ['--no-script-streaming', '--no-flush-bytecode'];

export default defineConfig<HostOptions>({
  testDir: 'e2e',
  outputDir: join(OUT, 'test-results'),
  fullyParallel: true,
  workers: '100%',
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Generous, because other checks share the processor.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 1280, height: 720 },
    contextOptions: { reducedMotion: 'reduce' },
    // Storage, routes and scripts are cleared between tests, but the page keeps its warm process.
    reuseContext: true,
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      ...WITHOUT_WEBGL,
      args: [...WITHOUT_WEBGL.args, `--js-flags=${[...SHORT_LIVED, ...COMPILED_ONCE].join(' ')}`],
    },
  },
  projects: [
    { name: 'browser', use: { host: 'browser' }, testIgnore: /\.(desktop|electron)\.spec\./ },
    { name: 'desktop', use: { host: 'desktop' }, testMatch: /\.(both|desktop)\.spec\./ },
    { name: 'electron', testMatch: /\.electron\.spec\./ },
  ],
});
