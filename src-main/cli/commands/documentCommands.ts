import type { Command } from 'commander';
import type { OutputOptions } from '../output';

export function addDocumentCommands(program: Command): void {
  program
    .command('list')
    .description('list the shipped scenarios, rulesets and tables')
    .option('--json', 'print one JSON value')
    .action(async (options: OutputOptions) => {
      const { list } = await import('./list');
      list(options);
    });

  program
    .command('check')
    .description(
      'check a ruleset, scenario, party or saved battle, and report all that is wrong with it',
    )
    .argument('<file>', 'a .sandtable file')
    .option('--json', 'print one JSON value')
    .action(async (file: string, options: OutputOptions) => {
      const { check } = await import('./check');
      await check(file, options);
    });
}
