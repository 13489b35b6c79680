import { spawnSync } from 'node:child_process';
import { cpSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { NODE_FLAGS } from '../../scripts/nodeFlags.js';
import { ROOT } from '../../scripts/paths.js';
import { temporaryFolder } from './folder';

function copyInto(name: string, parts: string[]) {
  const folder = join(temporaryFolder(), name);
  for (const part of parts) cpSync(join(ROOT, part), join(folder, part), { recursive: true });
  const env = { ...process.env, SANDTABLE_OUT: undefined };
  const run = (line: string) =>
    spawnSync(process.execPath, [...NODE_FLAGS, ...line.split(' ')], {
      cwd: folder,
      env,
      encoding: 'utf8',
    });
  return { folder, run };
}

test('the command line builds and playtests in a folder with &, % and a space', () => {
  const parts = 'scripts src-main src-shared resources package.json tsconfig.json'.split(' ');
  const { folder, run } = copyInto('D&D 100%', parts);
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  // The renderer is left out, as it takes ten times as long.
  cpSync(join(ROOT, 'electron.vite.config.ts'), join(folder, 'whole.ts'));
  writeFileSync(
    join(folder, 'electron.vite.config.ts'),
    "import whole from './whole.ts'; export default { main: whole.main };",
  );
  expect(run('scripts/build.js')).toMatchObject({ status: 0 });
  const { stdout } = run('out/main/cli.js playtest first-clash --games 1 --players random --json');
  expect(JSON.parse(stdout)).toMatchObject({ games: 1 });
});

test('a checkout with # in its path is refused plainly, before anything is installed', () => {
  const { run } = copyInto('C# games', ['scripts', 'package.json']);
  const stderr = expect.stringMatching(/^Sandtable cannot be built .* contains "#"\. Rename.*\n$/);
  expect(run('scripts/start.js')).toMatchObject({ status: 1, stdout: '', stderr });
});
