import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { ROOT } from '../scripts/paths.js';

export default defineConfig({
  root: ROOT,
  plugins: [svelte()],
  test: {
    include: ['test/**/*.test.ts'],
    // Generous, because other checks share the processor.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
