import { Option, type Command } from 'commander';
import type { FightOptions } from './fights';
import type { RunOptions } from './run';

function gather(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

function procedureCommand(program: Command, name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .argument('<rules>', 'a shipped ruleset’s or scenario’s id, or a .sandtable file')
    .requiredOption('--procedure <id>', 'a procedure, or a table for its usual one')
    .option('--json', 'print one JSON value');
}

export function addProcedureCommands(program: Command): void {
  procedureCommand(program, 'chances', 'give the odds of each outcome of a procedure')
    .option(
      '--set <name=n>',
      'a value, such as defender.save=5 or side.lostUnits=3, or a range, such as attacker.attack=1-12; repeat for more',
      gather,
    )
    .action(async (rules: string, options: FightOptions) =>
      (await import('./chances')).chances(rules, options),
    );

  procedureCommand(program, 'run', 'run a procedure once, and show the working')
    .option('--set <name=n>', 'a value, such as attacker.attack=4; repeat for more', gather)
    .option(
      '--dice <dice>',
      'one roll, such as 6,4,1 or flag,blank, or a card’s name; repeat for each',
      gather,
    )
    .addOption(new Option('--seed <n>', 'roll the dice from this seed').conflicts('dice'))
    .action(async (rules: string, options: RunOptions) =>
      (await import('./run')).run(rules, options),
    );
}
