import type { Command } from 'commander';
import { addTableCommands } from './table-commands';

export function addDataCommands(program: Command): void {
  addTableCommands(program);
}
