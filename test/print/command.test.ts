import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { expect, onTestFinished, test, vi } from 'vitest';
import { addPrintCommand } from '../../src-main/cli/commands/printCommand';

test.each([
  ['pack river-crosing', 'a.pdf', 'Did you mean'],
  ['rosters standard', 'a.pdf', 'standard: This is a ruleset'],
  ['pack mirror', 'a.png', 'a.png: --output: Name a .pdf file'],
  ['reference mirror --sections tabels', 'a.pdf', '--sections: There is no "tabels"'],
  ['reference melee', 'gone/a.pdf', '“a.pdf” was not saved'],
])('"print %s -o %s" fails with the cause, and writes nothing', async (words, file, cause) => {
  const folder = mkdtempSync(join(tmpdir(), 'sandtable-'));
  const log = vi.spyOn(console, 'log').mockReturnValue();
  const error = vi.spyOn(console, 'error').mockReturnValue();
  onTestFinished(() => {
    process.exitCode = undefined;
    vi.restoreAllMocks();
    rmSync(folder, { recursive: true });
  });
  const program = new Command();
  addPrintCommand(program);
  await program.parseAsync(['print', ...words.split(' '), '-o', join(folder, file)], {
    from: 'user',
  });
  expect(error.mock.calls.join()).toContain(cause);
  expect([process.exitCode, log.mock.calls, readdirSync(folder)]).toEqual([1, [], []]);
});
