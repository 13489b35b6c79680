import type { Command } from 'commander';
import { addDocumentCommands } from './document-commands';
import { addMatchCommands } from './match-commands';
import { addTableCommands } from './table-commands';

export function addDataCommands(program: Command): void {
  addDocumentCommands(program);
  addMatchCommands(program);
  addTableCommands(program);
}
