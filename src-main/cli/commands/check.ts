import { type Document, FORMATS, KINDS, type Kind, valueOf } from '#shared/files/kinds';
import { rulesetOf } from '#shared/print/job';
import { scenarioWarnings } from '#shared/rules/commandWarnings';
import { rulesInForce } from '#shared/rules/specialRules';
import { fightWarnings } from '#shared/rules/warnings';
import { describeProblem, type Problem } from '#shared/util/result';
import { type OutputOptions, print, refuse, warn } from '../output';
import { readDocument } from './sources';

function summarise<K extends Kind>(document: Document<K>): string {
  return FORMATS[document.kind].summarise(valueOf(document));
}

function warningsIn(document: Document): Problem[] {
  if (document.kind === 'party') return [];
  if (document.kind !== 'scenario') return fightWarnings(rulesetOf(document));
  return [
    ...fightWarnings(rulesInForce(document.scenario)),
    ...scenarioWarnings(document.scenario),
  ];
}

export async function check(file: string, options: OutputOptions): Promise<void> {
  const parsed = await readDocument(file, KINDS);
  if (!parsed.ok) return refuse(parsed, file);
  const { document, version, warnings } = parsed.value;
  const ofRules = warningsIn(document);
  for (const warning of ofRules) warn(warning, file);
  print(
    { kind: document.kind, version, warnings: [...warnings, ...ofRules].map(describeProblem) },
    options,
    () => `A valid ${document.kind} in format version ${version}: ${summarise(document)}.`,
  );
}
