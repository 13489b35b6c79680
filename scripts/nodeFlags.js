import { execFileSync } from 'node:child_process';

/**
 * A check is short, makes much garbage and has no spare core. Node tuned for that does it with far
 * less work: it collects less often, and optimises only the code that runs most.
 */
const WANTED = [
  '--min-semi-space-size=128',
  '--max-semi-space-size=128',
  '--initial-old-space-size=1000',
  '--single-threaded-gc',
  '--interrupt-budget=300000',
  '--max-inlined-bytecode-size-cumulative=150',
  '--no-turbo-loop-peeling',
];

const known = execFileSync(process.execPath, ['--v8-options'], { encoding: 'utf8' });

/** Node refuses to start with a flag that it lacks, and the flags change between releases. */
export const NODE_FLAGS = WANTED.filter((flag) =>
  known.includes(`  ${flag.replace('--no-', '--').split('=')[0]} (`),
);
