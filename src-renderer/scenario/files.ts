import { parseDocument } from '#shared/files/document';
import { wrongKind } from '#shared/files/envelope';
import type { OpenedFile } from '#shared/host';
import { rulesetOf } from '#shared/print/job';
import type { Ruleset } from '#shared/rules/schema/ruleset';
import type { Session } from '../session/session.svelte';

async function chooseFile({ host, messages }: Session): Promise<OpenedFile | null> {
  const opened = await host.open();
  if (opened.ok) return opened.value;
  messages.report('Could not open the file', opened.problems);
  return null;
}

/** Straight into the editor, where the common Open offers a finished scenario for play. */
export async function editFile(session: Session): Promise<void> {
  const file = await chooseFile(session);
  if (!file || (await session.drafting.open(file))) return;
  const parsed = parseDocument(file.bytes);
  const { problems } = parsed.ok ? wrongKind(parsed.value.document.kind, 'scenario') : parsed;
  session.messages.report(`Could not open ${file.name}`, problems);
}

/** The rules of a ruleset, a scenario or a battle. */
export async function chooseRules(session: Session): Promise<Ruleset | null> {
  const file = await chooseFile(session);
  if (!file) return null;
  const parsed = parseDocument(file.bytes);
  if (parsed.ok) return rulesetOf(parsed.value.document);
  session.messages.report(`Could not use ${file.name}`, parsed.problems);
  return null;
}
