import { fightWarnings } from '#shared/combat/warnings';
import { type Document, parseDocument, readStored } from '#shared/files/document';
import { parseParty } from '#shared/files/party';
import { rulesetOf } from '#shared/print/job';
import { type Problem, type Result, describeProblem, ok } from '#shared/util/result';
import { counted, quoted } from '#shared/util/words';
import { readUserFile } from '../../storage/read';
import { type OutputOptions, print, refuse, warn } from '../output';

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

interface Checked {
  kind: string;
  version: number;
  warnings: Problem[];
  summary: string;
}

function checkBytes(bytes: Uint8Array): Result<Checked> {
  const parsed = parseDocument(bytes);
  if (parsed.ok) {
    const { document, version } = parsed.value;
    const warnings = [...parsed.value.warnings, ...fightWarnings(rulesetOf(document))];
    return ok({ version, warnings, kind: document.kind, summary: summarise(document) });
  }
  const envelope = readStored(bytes);
  const read = envelope.ok && envelope.value.kind === 'party' ? parseParty(bytes) : parsed;
  if (!read.ok) return read;
  const { party, ...found } = read.value;
  const summary = `${quoted(party.name)}, with ${counted(party.members.length, 'member')}`;
  return ok({ ...found, kind: 'party', summary });
}

export async function check(file: string, options: OutputOptions): Promise<void> {
  const bytes = await readUserFile(file);
  const checked = bytes.ok ? checkBytes(bytes.value) : bytes;
  if (!checked.ok) return refuse(checked, file);
  const { kind, version, warnings, summary } = checked.value;
  for (const warning of warnings) warn(warning, file);
  print(
    { kind, version, warnings: warnings.map(describeProblem) },
    options,
    () => `A valid ${kind} in format version ${version}: ${summary}.`,
  );
}
