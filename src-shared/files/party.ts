import type { SavedParty } from '../rules/schema/party';
import { checkParty } from '../rules/validate/party';
import { withLines } from '../util/jsonSyntax';
import { type Problem, type Result, failAll, ok } from '../util/result';
import { makeFileText, readEnvelope } from './document';
import { wrongKind } from './envelope';

export interface ParsedParty {
  party: SavedParty;
  /** As found in the file, before any migration. */
  version: number;
  warnings: Problem[];
}

/** A party is not opened as a document is: it is brought into a battle or a scenario. */
export function parseParty(input: Uint8Array | string): Result<ParsedParty> {
  const read = readEnvelope(input);
  if (!read.ok) return read;
  const { kind, version, body, text, warnings } = read.value;
  if (kind !== 'party') return wrongKind(kind, 'party');
  const party = checkParty(body);
  if (!party.ok) return failAll(withLines(text, party.problems));
  return ok({ party: party.value, version, warnings });
}

/** The text of a file. It is read back first, so nothing is written that could not be opened. */
export function makeParty(party: SavedParty): Result<string> {
  const text = makeFileText('party', party);
  const readBack = parseParty(text);
  return readBack.ok ? ok(text) : readBack;
}
