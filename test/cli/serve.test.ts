import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { CLI } from '../../scripts/paths.js';

test.each([
  ['serv --port 80', 'Did you mean "serve"?'],
  ['--prot', 'Unknown option --prot'],
  ['gone.sandtable', '“gone.sandtable” does not exist'],
  ['serve --port 70000', 'from 0 to 65535'],
  ['serve --prot 80', "unknown option '--prot'"],
])('"sandtable %s" exits 1 with the cause and no stack', (words, message) => {
  const options = { encoding: 'utf8', timeout: 30_000 } as const;
  const run = spawnSync(process.execPath, [CLI, ...words.split(' ')], options);
  expect(run).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(message) });
  expect(run.stderr).not.toMatch(/^\s+at /m);
});

test('a reader that has gone away is not an error', async () => {
  const child = spawn(process.execPath, [CLI, 'serve', '--port', '0'], { timeout: 30_000 });
  child.stdout.destroy();
  expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]]);
});
