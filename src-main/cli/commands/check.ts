import type { Document } from '#shared/files/document';
import { describeProblem } from '#shared/result';
import { counted, quoted } from '#shared/text/words';
import { type OutputOptions, print, refuse } from '../output';
import { readDocument } from './read-document';

function summarise(document: Document): string {
  switch (document.kind) {
    case 'ruleset': {
      const { name, tables, unitTypes } = document.ruleset;
      return `${quoted(name)}, with ${counted(tables.length, 'table')} and ${counted(unitTypes.length, 'unit type')}`;
    }
    case 'scenario': {
      const { name, units, board } = document.scenario;
      return `${quoted(name)}, with ${counted(units.length, 'unit')} on ${board.columns} × ${board.rows} squares`;
    }
    case 'battle': {
      const { setting, turn, verdict } = document.battle.state;
      return `${quoted(setting.name)}, ${verdict ? 'ended' : 'under way'} on turn ${turn}`;
    }
  }
}

export async function check(file: string, options: OutputOptions): Promise<void> {
  const parsed = await readDocument(file);
  if (!parsed.ok) return refuse(parsed, file);
  const { document, version, warnings } = parsed.value;
  const { kind } = document;
  print(
    { kind, version, warnings: warnings.map(describeProblem) },
    options,
    () => `A valid ${kind} in format version ${version}: ${summarise(document)}.`,
  );
}
