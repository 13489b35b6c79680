import { defineConfig } from '@playwright/test';
import tests from '../playwright.config';

export default defineConfig({
  ...tests,
  testDir: '.',
  use: {
    ...tests.use,
    viewport: { width: 1440, height: 900 },
    colorScheme: 'dark',
    cardMaps: true,
  },
  projects: [{ name: 'screenshots', testMatch: /\.shots\.ts$/ }],
});
