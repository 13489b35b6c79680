import { runOrStop, toolPath } from '../../scripts/setUp.js';
import { announce } from './targets';

process.env.SANDTABLE_FUZZ ??= '10';

announce(`Every seeded sweep, at ${process.env.SANDTABLE_FUZZ} times its size in the tests`);
const config = '--config=test/vitest.config.ts';
runOrStop(toolPath('vitest'), 'related', 'test/support/sweep.ts', '--run', config);
