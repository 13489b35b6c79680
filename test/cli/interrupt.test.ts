import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { CLI } from '../../scripts/paths.js';
import { temporaryFolder } from '../main/folder';

/**
 * Presses Ctrl+C just before a command prints. A handler for the signal cannot run while a command
 * is busy, so if any module has installed one, the command carries on and its output appears.
 */
const PRESS = `const { log } = console;
  console.log = (text) => { process.kill(process.pid, 'SIGINT'); log(text); };`;

test
  .skipIf(process.platform === 'win32')
  .each([
    'play first-clash --seed 1 --players random',
    'playtest first-clash --games 1 --players random',
    'print reference melee -o melee.pdf',
    'odds --table sample --attack 3',
    'serve --port 0',
  ])('Ctrl+C stops "%s" at once', (line) => {
  const words = ['--import', `data:text/javascript,${encodeURIComponent(PRESS)}`, CLI];
  const options = { cwd: temporaryFolder(), encoding: 'utf8', timeout: 100_000 } as const;
  const run = spawnSync(process.execPath, [...words, ...line.split(' ')], options);
  expect(run).toMatchObject({ signal: 'SIGINT', stdout: '' });
});
