import { type Document, FORMATS, KINDS, type Kind, valueOf } from '#shared/files/kinds';
import { rulesetOf } from '#shared/print/job';
import { fightWarnings } from '#shared/rules/warnings';
import { describeProblem } from '#shared/util/result';
import { type OutputOptions, print, refuse, warn } from '../output';
import { readDocument } from './sources';

function summarise<K extends Kind>(document: Document<K>): string {
  return FORMATS[document.kind].summarise(valueOf(document));
}

export async function check(file: string, options: OutputOptions): Promise<void> {
  const parsed = await readDocument(file, KINDS);
  if (!parsed.ok) return refuse(parsed, file);
  const { document, version, warnings } = parsed.value;
  const ofRules = document.kind === 'party' ? [] : fightWarnings(rulesetOf(document));
  for (const warning of ofRules) warn(warning, file);
  print(
    { kind: document.kind, version, warnings: [...warnings, ...ofRules].map(describeProblem) },
    options,
    () => `A valid ${document.kind} in format version ${version}: ${summarise(document)}.`,
  );
}
