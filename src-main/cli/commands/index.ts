import type { Command } from 'commander';
import { addDocumentCommands } from './document-commands';
import { addMatchCommands } from './match-commands';
import { addPrintCommand } from './print-command';
import { addRulesCommands } from './rules-commands';
import { addRosterCommand } from './roster';
import { addTableCommands } from './table-commands';

export function addDataCommands(program: Command): void {
  addDocumentCommands(program);
  addMatchCommands(program);
  addTableCommands(program);
  addPrintCommand(program);
  addRosterCommand(program);
  addRulesCommands(program);
}
