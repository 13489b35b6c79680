import type { MechanicKind, TableOf } from '#shared/combat/mechanics';
import type { SheetTable } from '#shared/import/tables/kinds';
import { LAYOUTS } from '#shared/import/tables/layoutIds';
import { fail } from '#shared/util/result';
import { quoted } from '#shared/util/words';
import { Option, type Command } from 'commander';
import { refuse } from '../output';
import type { PoolOptions } from './groups';
import type { PhasesOptions } from './phases';
import type { TableInRules, TableOptions } from './readTable';
import type { LookupOptions, OneRollOptions } from './rows';

/** What to say of a table that was given to another kind's command. */
const OTHER_KIND: Partial<Record<MechanicKind, string>> = {
  groups: 'a cancel-and-group table. Use "resolve" or "odds".',
  lookup: 'a look-up table. Use "lookup" or, if its numbers are targets, head them "Target".',
  oneRoll: 'a one-roll table. Use "one-roll".',
};

/** Runs a command on the table that `--table` names, or refuses a table of another kind. */
async function withTable<Kind extends SheetTable['mechanic']>(
  options: TableOptions,
  kind: Kind,
  run: (found: TableInRules<TableOf<Kind>>) => Promise<void>,
): Promise<void> {
  const found = await (await import('./readTable')).findTable(options, kind);
  if (!found.ok) return refuse(found, options.table);
  const { table } = found.value;
  if (table.mechanic === kind) return run({ ...found.value, table: table as TableOf<Kind> });
  const other = OTHER_KIND[table.mechanic] ?? 'of a kind that no command reads.';
  refuse(fail('wrong-mechanic', `${quoted(table.name)} is ${other}`), options.table);
}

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
    .addOption(
      new Option('--layout <layout>', 'how the table lies, where that is not clear').choices(
        LAYOUTS,
      ),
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
      'a shipped id, or a CSV, TSV, xlsx, Markdown, HTML, Foundry or .sandtable file',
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
    .action((options: PoolOptions) =>
      withTable(options, 'groups', async (found) =>
        (await import('./groups')).resolve(found, options),
      ),
    );

  groupsCommand(program, 'odds', 'give the exact odds of each result')
    .requiredOption('--attack <count>', 'how many attack dice, or a range such as 1-12')
    .option('--defence <count>', 'how many defence dice, or a range (default: 0)')
    .action((options: PoolOptions) =>
      withTable(options, 'groups', async (found) =>
        (await import('./groups')).odds(found, options),
      ),
    );

  tableCommand(program, 'lookup', 'read or roll a look-up table')
    .addOption(new Option('--total <n>', 'the total to read').conflicts(['seed', 'modifier']))
    .option('--seed <n>', "roll the table's dice from this seed")
    .option('--column <label>', 'which column, where there are several')
    .option('--dice <dice>', "the dice to roll, such as 2d6, in place of the table's own")
    .option('--modifier <n>', 'added to the roll')
    .option('--cumulative', 'each row also gives every row with lower totals')
    // The whole table is imported, and `--column` then picks from it.
    .action((options: LookupOptions) =>
      withTable({ ...options, column: undefined }, 'lookup', async ({ table }) =>
        (await import('./rows')).lookup(
          options.cumulative ? { ...table, cumulative: true } : table,
          options,
        ),
      ),
    );
}

export function addRulesCommands(program: Command): void {
  program
    .command('one-roll')
    .description('give the damage that each roll deals at an attack power (AP)')
    .requiredOption('--power <ap>', 'the AP, or a range such as 5-50')
    .option('--table <table>', 'standard, chaos or a .sandtable file', 'standard')
    .option('--name <name>', 'which table, where the file has several')
    .option('--json', 'print one JSON value')
    .action(async (options: OneRollOptions) => (await import('./rows')).oneRollCommand(options));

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
