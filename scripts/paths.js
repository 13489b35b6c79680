import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = resolve(fileURLToPath(new URL('..', import.meta.url)));

/** `SANDTABLE_OUT` lets several builds and test runs share one checkout. */
export const OUT = resolve(ROOT, process.env.SANDTABLE_OUT || 'out');

export const CLI = resolve(OUT, 'main', 'cli.js');

/** Where `npm test` bundles the browser tests. */
export const BROWSER_TESTS = resolve(OUT, 'browser-tests');
