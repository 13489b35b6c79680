import type { Command } from 'commander';

export function addDataCommands(program: Command): void {}
