import type { Command } from 'commander';
import { addDocumentCommands } from './documentCommands';
import { addMatchCommands } from './matchCommands';
import { addPrintCommand } from './printCommand';
import { addRosterCommand } from './roster';
import { addRulesCommands, addTableCommands } from './tableCommands';

export function addDataCommands(program: Command): void {
  addDocumentCommands(program);
  addMatchCommands(program);
  addTableCommands(program);
  addPrintCommand(program);
  addRosterCommand(program);
  addRulesCommands(program);
}
