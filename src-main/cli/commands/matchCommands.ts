import type { Command } from 'commander';
import type { PlayOptions } from './play';
import type { PlaytestOptions } from './playtest';

function addMatchCommand(program: Command, name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .argument('<scenario>', 'a shipped scenario’s or ruleset’s id, or a .sandtable file')
    .option('--quick', 'use only its rules, with ground and armies drawn from the seed')
    .option('--seed <n>', 'the same seed gives the same result; without one, a seed is drawn')
    .option(
      '--players <a,b>',
      'who plays each side: random, recruit, veteran (the default), veteran:cautious or veteran:rash',
    )
    .option('--sequence <kind>', 'try another turn sequence: side, individual, phased or cards')
    .option('--json', 'print one JSON value');
}

export function addMatchCommands(program: Command): void {
  addMatchCommand(program, 'play', 'have the computer play a whole battle')
    .option('--save <file>', 'save the battle with its log')
    .action(async (scenario: string, options: PlayOptions) => {
      const { play } = await import('./play');
      await play(scenario, options);
    });

  addMatchCommand(program, 'playtest', 'play many battles, to see how fair and how long they are')
    .option('--games <n>', 'how many battles', '200')
    .option('--workers <n>', 'how many to play at once; without it, one on each core')
    .action(async (scenario: string, options: PlaytestOptions) => {
      const { playtest } = await import('./playtest');
      await playtest(scenario, options);
    });
}
