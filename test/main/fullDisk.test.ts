import { spawnSync } from 'node:child_process';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { describe, expect, test } from 'vitest';
import { CLI, ROOT } from '../../scripts/paths.js';
import { readJournal } from '../../src-main/storage/journal';
import { temporaryFolder } from './folder';

/**
 * Runs Node where no file may pass 1,024 bytes (512 in some shells). As on a nearly full disk, the
 * system then writes what fits and reports no error until the next write.
 */
function runCramped(folder: string, words: string[], redirection = '') {
  const script = `ulimit -f 1 && exec "$@" ${redirection}`;
  const options = { cwd: folder, encoding: 'utf8' } as const;
  return spawnSync('sh', ['-c', script, 'sh', process.execPath, ...words], options);
}

const filesIn = (folder: string) =>
  Object.fromEntries(
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  );

describe.skipIf(process.platform === 'win32')('when a write is cut short', () => {
  const PLAY = [CLI, ...'play first-clash --seed 1 --players random --save a'.split(' ')];

  test('a save is refused, and the file and its backup stay as they were', () => {
    const folder = temporaryFolder();
    writeFileSync(join(folder, 'a'), 'good');
    writeFileSync(join(folder, 'a.bak'), 'earlier');
    const stderr = expect.stringContaining('“a” was not saved: the disk cannot hold');
    expect(runCramped(folder, PLAY)).toMatchObject({ status: 1, stdout: '', stderr });
    expect(filesIn(folder)).toEqual({ a: 'good', 'a.bak': 'earlier' });
  });

  test('output sent to a file is said to be incomplete', () => {
    const run = runCramped(temporaryFolder(), [CLI, 'list', '--json'], '> list.json');
    const stderr = 'error: The output is incomplete: the disk cannot hold a file so large.\n';
    expect(run).toMatchObject({ status: 1, stderr });
  });

  test('an export, a backup, a snapshot and a record each fail, and spoil nothing', async () => {
    const [code, folder, autosaves] = [temporaryFolder(), temporaryFolder(), temporaryFolder()];
    const input = ['userFiles', 'journal'].map((name) => join(ROOT, `src-main/storage/${name}.ts`));
    const rolldownOptions = { input, output: { entryFileNames: '[name].mjs' } };
    await build({
      configFile: false,
      logLevel: 'error',
      build: { ssr: true, outDir: code, emptyOutDir: false, rolldownOptions },
    });
    const large = 'x'.repeat(5000);
    writeFileSync(join(folder, 'large'), large);
    writeFileSync(
      join(code, 'try.mjs'),
      `import { JournalFile } from './journal.mjs';
      import { writeUserFile } from './userFiles.mjs';
      const [autosaves, large] = process.argv.slice(2);
      const add = (journal, text) => journal.add(text).then(() => 'written', (error) => error.code);
      const [first, second] = ['1', '2'].map((name) => new JournalFile(autosaves + '/' + name));
      console.log(JSON.stringify([
        (await writeUserFile('sheet.pdf', new Uint8Array(5000))).problems?.[0].message,
        (await writeUserFile('large', 'small')).problems?.[0].message,
        await add(first, 'start'), await add(first, 'one'), await add(first, large),
        await add(second, large),
      ]));`,
    );
    const { stdout } = runCramped(folder, [join(code, 'try.mjs'), autosaves, large]);
    expect(JSON.parse(stdout)).toEqual([
      expect.stringContaining('“sheet.pdf” was not saved'),
      expect.stringContaining('its backup “large.bak” could not be written'),
      ...['written', 'written', 'EFBIG', 'EFBIG'],
    ]);
    expect(filesIn(folder)).toEqual({ large });
    expect(readdirSync(autosaves)).toEqual(['1']);
    const kept = await readJournal(join(autosaves, '1'));
    expect(kept).toMatchObject({ snapshot: 'start', records: ['one'] });
  });
});
