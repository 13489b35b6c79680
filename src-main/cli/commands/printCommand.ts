import { Argument, type Command, Option } from 'commander';
import { ALL_PIECES, ALL_SECTIONS, PAPERS, PRINT_KINDS, type PrintKind } from '#shared/print/job';
import type { PrintCommandOptions } from './print';
import { withReadingOptions } from './tableCommands';

export function addPrintCommand(program: Command): void {
  const command = program
    .command('print')
    .description(
      'write the sheets for a game as a PDF, its map as a PNG, or its report as a web page',
    )
    .addArgument(new Argument('<kind>', 'what to print').choices(PRINT_KINDS))
    .argument(
      '<source>',
      'a scenario or saved battle; for "reference", also a ruleset or a table; for "report", only a battle. A shipped id, or a file',
    )
    .requiredOption(
      '-o, --output <file>',
      'a .pdf file; also .png for the map, or .html for the report',
    )
    .addOption(
      new Option('--paper <size>', 'the size of the pages')
        .choices(Object.keys(PAPERS))
        .default('a4'),
    )
    .option('--sections <names>', `the reference’s sections, from ${ALL_SECTIONS.join(',')}`)
    .option('--odds', 'add the odds table to the reference')
    .option('--pieces <names>', `what to cut out, from ${ALL_PIECES.join(',')}`)
    .option('--colour', 'draw terrain in colour')
    .option('--two-sided', 'add blank backs, so that no sheet is shared by two readers')
    .option('--name <name>', 'print only this table of the ruleset or file')
    .option('--dice <dice>', 'the dice to head a look-up table file with, such as 2d6');
  withReadingOptions(command).action(
    async (kind: PrintKind, source: string, options: PrintCommandOptions) => {
      const { printCommand } = await import('./print');
      await printCommand(kind, source, options);
    },
  );
}
