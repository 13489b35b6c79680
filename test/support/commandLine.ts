import { Command } from 'commander';
import { vi } from 'vitest';
import { addDataCommands } from '../../src-main/cli/commands/index';

/** Runs a command in this process, which spares the second that a new one takes to warm up. */
export async function sandtable(...words: string[]) {
  const spies = (['log', 'error'] as const).map((way) => vi.spyOn(console, way).mockReturnValue());
  const program = new Command().exitOverride();
  addDataCommands(program);
  try {
    await program.parseAsync(words, { from: 'user' });
    const [out, errors] = spies.map(({ mock }) => mock.calls.join('\n'));
    return { out, errors, code: Number(process.exitCode ?? 0) };
  } finally {
    process.exitCode = undefined;
    for (const spy of spies) spy.mockRestore();
  }
}

/** What a command prints with `--json`. */
export async function sandtableJson(...words: string[]): Promise<any> {
  return JSON.parse((await sandtable(...words, '--json')).out);
}
