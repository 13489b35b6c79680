import { battleRules } from '#shared/campaign/rules';
import { FORMATS, KINDS, valueOf, type Document, type Kind } from '#shared/files/kinds';
import { rulesetOf } from '#shared/print/job';
import { standingOrderWarnings } from '#shared/rules/standingOrderWarnings';
import { fightWarnings, warningsBeforePlay } from '#shared/rules/warnings';
import { describeProblem, type Problem } from '#shared/util/result';
import { print, refuse, warn, type OutputOptions } from '../output';
import { readDocument } from './sources';

function summarise<K extends Kind>(document: Document<K>): string {
  return FORMATS[document.kind].summarise(valueOf(document));
}

function warningsIn(document: Document): Problem[] {
  if (document.kind === 'party') return [];
  if (document.kind === 'campaign') return fightWarnings(battleRules(document.campaign));
  return document.kind === 'scenario'
    ? [...warningsBeforePlay(document.scenario), ...standingOrderWarnings(document.scenario)]
    : fightWarnings(rulesetOf(document));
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
