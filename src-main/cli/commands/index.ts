// The commands and their options. The code that runs each one is loaded only when it is asked for.
import { EMPTY_COMMANDS, HEADING_FATES, LENGTHS } from '#shared/import/roster/choices';
import {
  ALL_PIECES,
  ALL_SECTIONS,
  PAPERS,
  PRINT_KINDS,
  SHEET_GRIDS,
  type PrintKind,
} from '#shared/print/job';
import { Argument, InvalidArgumentError, Option, type Command } from 'commander';
import type { OutputOptions } from '../output';
import type { BalanceOptions } from './balance';
import type { CampaignOptions } from './campaign';
import type { MovesOptions } from './moves';
import type { PlayOptions } from './play';
import type { PlaytestOptions } from './playtest';
import type { PrintCommandOptions } from './print';
import { addProcedureCommands } from './procedureCommands';
import type { RosterOptions } from './roster';
import { addRulesCommands, addTableCommands, withReadingOptions } from './tableCommands';

function addDocumentCommands(program: Command): void {
  program
    .command('list')
    .description('list the shipped scenarios, campaigns, rulesets and tables')
    .option('--json', 'print one JSON value')
    .action(async (options: OutputOptions) => (await import('./list')).list(options));

  program
    .command('check')
    .description(
      'check a ruleset, scenario, campaign, party or saved battle, and report all that is wrong with it',
    )
    .argument('<file>', 'a .sandtable file')
    .option('--json', 'print one JSON value')
    .action(async (file: string, options: OutputOptions) =>
      (await import('./check')).check(file, options),
    );

  program
    .command('moves')
    .description('say where a unit can move from a scenario’s set-up, and at what cost')
    .argument('<scenario>', 'a shipped scenario’s id, or a .sandtable file')
    .requiredOption('--unit <id>', 'the unit’s id or name')
    .option('--json', 'print one JSON value')
    .action(async (scenario: string, options: MovesOptions) =>
      (await import('./moves')).moves(scenario, options),
    );
}

function addMatchCommand(program: Command, name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .argument('<scenario>', 'a shipped scenario’s or ruleset’s id, or a .sandtable file')
    .option('--quick', 'use only its rules, with ground and armies drawn from the seed')
    .option('--grid <kind>', 'for quick battles: squares, diagonals, hexColumns or hexRows')
    .option('--seed <n>', 'the same seed gives the same result; without one, a seed is drawn')
    .option(
      '--players <a,b>',
      'who plays each side: random, recruit, sentry, veteran (the default) or marshal (stronger and slower); the last two take :cautious or :rash',
    )
    .option(
      '--sequence <kind>',
      'try another turn sequence: side, individual, phased, cards or stages',
    )
    .option('--json', 'print one JSON value');
}

function addMatchCommands(program: Command): void {
  addMatchCommand(program, 'play', 'have the computer play a whole battle')
    .option('--save <file>', 'save the battle with its log')
    .action(async (scenario: string, options: PlayOptions) =>
      (await import('./play')).play(scenario, options),
    );

  addMatchCommand(program, 'playtest', 'play many battles, to see how fair and how long they are')
    .option('--games <n>', 'how many battles', '200')
    .option('--workers <n>', 'how many to play at once; without it, one on each core')
    .action(async (scenario: string, options: PlaytestOptions) =>
      (await import('./playtest')).playtest(scenario, options),
    );

  program
    .command('balance')
    .description('suggest small changes that even a scenario up')
    .argument('<scenario>', 'a shipped scenario’s id, or a .sandtable file')
    .option('--seed <n>', 'the same seed gives the same result; without one, a seed is drawn')
    .option('--players <a,b>', 'who plays each side, as for "play"')
    .option('--games <n>', 'the most battles to play in all (default: 3600)')
    .option('--workers <n>', 'how many to play at once; without it, one on each core')
    .option('-o, --output <file>', 'save the scenario with the best change made')
    .option('--json', 'print one JSON value')
    .action(async (scenario: string, options: BalanceOptions) =>
      (await import('./balance')).balance(scenario, options),
    );

  program
    .command('campaign')
    .description('have the computer play a whole campaign, or the rest of a saved one')
    .argument('<campaign>', 'a shipped campaign’s id, or a .sandtable file')
    .option('--seed <n>', 'the same seed gives the same result; without one, a seed is drawn')
    .option('--players <a,b>', 'who plays each side, as for "play"')
    .option('--save <file>', 'save the campaign as it ended, with its record')
    .option('--json', 'print one JSON value')
    .action(async (campaign: string, options: CampaignOptions) =>
      (await import('./campaign')).campaign(campaign, options),
    );
}

function addPrintCommand(program: Command): void {
  const command = program
    .command('print')
    .description(
      'write the sheets for a game as a PDF, its map as a PNG, or a report as a web page',
    )
    .addArgument(new Argument('<kind>', 'what to print').choices(PRINT_KINDS))
    .argument(
      '<source>',
      'a scenario or saved battle; for "reference", "card" or "decks", also a ruleset; for "reference", also a table; for "report", only a battle; for "campaign", a campaign saved in play. A shipped id, or a file',
    )
    .requiredOption(
      '-o, --output <file>',
      'a .pdf file; also .png for the map, or .html for a report',
    )
    .addOption(
      new Option('--paper <size>', 'the size of the pages')
        .choices(Object.keys(PAPERS))
        .default('a4'),
    )
    .addOption(
      new Option(
        '--grid <grid>',
        'what to word a ruleset or table for; squares if left out',
      ).choices(Object.keys(SHEET_GRIDS)),
    )
    .option('--sections <names>', `the reference’s sections, from ${ALL_SECTIONS.join(',')}`)
    .option('--odds', 'add the odds table to the reference')
    .option('--pieces <names>', `what to cut out, from ${ALL_PIECES.join(',')}`)
    .option('--colour', 'draw terrain and the sides in colour')
    .option('--two-sided', 'add blank backs, so that no sheet is shared by two readers')
    .option('--name <name>', 'print only this table or procedure of the ruleset or file')
    .option('--dice <dice>', 'the dice to head a look-up table file with, such as 2d6');
  withReadingOptions(command).action(
    async (kind: PrintKind, source: string, options: PrintCommandOptions) =>
      (await import('./print')).printCommand(kind, source, options),
  );
}

function parseSaves(text: string): Record<string, number> {
  const pairs = text.split(',').map((pair): [string, number] => {
    const [, save, morale] = /^(\d+\+|none)=(\d{1,3})$/.exec(pair.replaceAll(' ', '')) ?? [];
    if (save === undefined) throw new InvalidArgumentError('Write it like 4+=5,none=0.');
    return [save, Number(morale)];
  });
  return Object.fromEntries(pairs);
}

function addRosterCommand(program: Command): void {
  program
    .command('roster')
    .description('read an army list')
    .argument('<file>', 'CSV, TSV, xlsx, Markdown, HTML, .ros, .rosz or text from Army Forge')
    .option('--name <name>', 'which list, where the file has several')
    .option(
      '--columns <list>',
      'what each column holds, such as qty,unit,-,sp,save; + is a new stat',
    )
    .option('--own-stats', 'keep every other column of numbers as a new stat')
    .addOption(
      new Option('--lengths <unit>', 'what a bare Move or Range is in (default: squares)').choices(
        LENGTHS,
      ),
    )
    .addOption(
      new Option(
        '--headings <fate>',
        'what names with no values become (default: commands)',
      ).choices(HEADING_FATES),
    )
    .addOption(
      new Option('--empty-commands <whose>', 'the command of a unit whose cell is empty').choices(
        EMPTY_COMMANDS,
      ),
    )
    .option(
      '--rules <rules>',
      'a shipped id or a .sandtable file, for its stats and unit types',
      'standard',
    )
    .option(
      '--saves <list>',
      'Morale for each save, such as 4+=5,none=0 (default: 8 - n)',
      parseSaves,
    )
    .option('--encoding <name>', "the file's text encoding, such as windows-1250")
    .option('--json', 'print one JSON value')
    .action(async (file: string, options: RosterOptions) =>
      (await import('./roster')).roster(file, options),
    );
}

export function addDataCommands(program: Command): void {
  addDocumentCommands(program);
  addMatchCommands(program);
  addProcedureCommands(program);
  addTableCommands(program);
  addPrintCommand(program);
  addRosterCommand(program);
  addRulesCommands(program);
}
