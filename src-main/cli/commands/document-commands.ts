import type { Command } from 'commander';
import type { OutputOptions } from '../output';
import type { PlayOptions } from './play';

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
    .description('check a ruleset, scenario or saved battle, and report all that is wrong with it')
    .argument('<file>', 'a .sandtable file')
    .option('--json', 'print one JSON value')
    .action(async (file: string, options: OutputOptions) => {
      const { check } = await import('./check');
      await check(file, options);
    });

  program
    .command('play')
    .description('have the computer play a whole battle')
    .argument('<scenario>', 'a shipped scenario’s id, or a .sandtable file')
    .option('--seed <n>', 'the same seed gives the same battle; without one, a seed is drawn')
    .option('--players <a,b>', 'who plays each side: random')
    .option('--save <file>', 'save the battle with its log')
    .option('--json', 'print one JSON value')
    .action(async (scenario: string, options: PlayOptions) => {
      const { play } = await import('./play');
      await play(scenario, options);
    });
}
