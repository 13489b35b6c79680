import type { Command } from 'commander';
import { addDocumentCommands } from './document-commands';
import { addTableCommands } from './table-commands';

export function addDataCommands(program: Command): void {
  addDocumentCommands(program);
  addTableCommands(program);
}
