import { chmodSync, existsSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { build } from 'electron-vite';
import { CLI, OUT, ROOT } from './paths.js';
import { checkFolder } from './setUp.js';

/** A build outside the checkout has no manifest or dependencies above it. */
function makeRunnableElsewhere() {
  const manifest = { name: 'sandtable', type: 'module', main: 'main/index.js' };
  writeFileSync(join(OUT, 'package.json'), JSON.stringify(manifest));
  const modules = join(OUT, 'node_modules');
  if (!existsSync(modules)) symlinkSync(join(ROOT, 'node_modules'), modules, 'junction');
}

checkFolder();
process.chdir(ROOT);
try {
  await build({ logLevel: 'warn' });
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
if (existsSync(CLI)) {
  chmodSync(CLI, 0o755);
  if (!OUT.startsWith(ROOT + sep)) makeRunnableElsewhere();
}
