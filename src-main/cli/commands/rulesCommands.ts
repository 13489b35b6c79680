import type { Command } from 'commander';
import type { OneRollOptions } from './oneRoll';
import type { PhasesOptions } from './phases';

export function addRulesCommands(program: Command): void {
  program
    .command('one-roll')
    .description('give the damage that each roll deals at an attack power (AP)')
    .requiredOption('--power <ap>', 'the AP, or a range such as 5-50')
    .option('--table <table>', 'standard, chaos or a .sandtable file', 'standard')
    .option('--name <name>', 'which table, where the file has several')
    .option('--json', 'print one JSON value')
    .action(async (options: OneRollOptions) => (await import('./oneRoll')).oneRollCommand(options));

  program
    .command('phases')
    .description('say who acts in which phase, in order of declaration')
    .requiredOption('--chart <chart>', 'six, ten, or a CSV, xlsx, Markdown or .sandtable file')
    .requiredOption('--initiative <list>', 'the Initiatives, such as 5,1')
    .option('--shift <list>', 'how many phases later each of them acts, such as 2,-1')
    .option('--name <name>', 'which chart, where the file has several')
    .option('--json', 'print one JSON value')
    .action(async (options: PhasesOptions) => (await import('./phases')).phases(options));
}
