import { type Command, Option } from 'commander';
import type { PoolOptions } from './groupsTable';
import type { LookupOptions } from './lookup';

/** The options that correct how a table file is read, and `--json`. */
export function withReadingOptions(command: Command): Command {
  return command
    .option('--encoding <name>', "a table file's text encoding, such as windows-1250")
    .addOption(
      new Option('--lone-numbers <meaning>', "what a lone number in a row's label means").choices([
        'exactly',
        'at-least',
        'up-to',
      ]),
    )
    .option('--markers <names>', 'markers of your own that the file names, such as Shaken,Pinned')
    .option('--json', 'print one JSON value');
}

function tableCommand(program: Command, name: string, description: string): Command {
  const command = program
    .command(name)
    .description(description)
    .requiredOption(
      '--table <table>',
      'a shipped id, or a CSV, TSV, xlsx, Markdown, Foundry or .sandtable file',
    )
    .option('--name <name>', 'which table, where the file has several');
  return withReadingOptions(command);
}

function groupsCommand(program: Command, name: string, description: string): Command {
  return tableCommand(program, name, description)
    .option('--column <label>', 'which column of effects, where the file has several')
    .option('--cumulative', 'each row also gives every row below it')
    .option('--die <faces>', "the faces on each die, from 2 to 12 (default: the ruleset's, or 6)");
}

export function addTableCommands(program: Command): void {
  groupsCommand(program, 'resolve', 'cancel and group dice that are already rolled')
    .requiredOption('--attack <dice>', 'the attack dice, such as 6,6,5')
    .option('--defence <dice>', 'the defence dice, such as 6,3')
    .action(async (options: PoolOptions) => (await import('./resolve')).resolve(options));

  groupsCommand(program, 'odds', 'give the exact odds of each result')
    .requiredOption('--attack <count>', 'how many attack dice, or a range such as 1-12')
    .option('--defence <count>', 'how many defence dice, or a range (default: 0)')
    .action(async (options: PoolOptions) => (await import('./odds')).odds(options));

  tableCommand(program, 'lookup', 'read or roll a look-up table')
    .addOption(new Option('--total <n>', 'the total to read').conflicts(['seed', 'modifier']))
    .option('--seed <n>', "roll the table's dice from this seed")
    .option('--column <label>', 'which column, where there are several')
    .option('--dice <dice>', "the dice to roll, such as 2d6, in place of the table's own")
    .option('--modifier <n>', 'added to the roll')
    .action(async (options: LookupOptions) => (await import('./lookup')).lookup(options));
}
