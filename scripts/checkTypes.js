import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { NODE_FLAGS } from './nodeFlags.js';
import { ROOT } from './paths.js';
import { runOrStop, toolPath } from './setUp.js';

// svelte-check keeps its translation of a deleted component here, and would go on checking it.
rmSync(join(ROOT, '.svelte-check'), { recursive: true, force: true });

// Given the project, svelte-check covers the plain TypeScript too.
const options = ['--tsgo', '--tsconfig=tsconfig.json', '--fail-on-warnings', '--output=human'];
runOrStop(...NODE_FLAGS, toolPath('svelte-check'), ...options);
