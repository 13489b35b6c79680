import { fightWarnings } from '#shared/combat/warnings';
import { checkScenarioDraft } from '#shared/edit/scenario/draft';
import { parseDocument } from '#shared/files/document';
import type { Scenario } from '#shared/rules/schema/scenario';
import type { Problem } from '#shared/util/result';
import type { Session } from '../session/session.svelte';

/** The scenario in the editor, if it can be played. */
export function draftedScenario({ drafting: { draft } }: Session): Scenario | null {
  const checked = draft && checkScenarioDraft(draft.value);
  return checked?.ok ? checked.value : null;
}

/** Starts the game, and says what may be amiss in its file or its rules. */
export async function umpire(
  session: Session,
  scenario: Scenario,
  fileWarnings: readonly Problem[] = [],
): Promise<void> {
  const warnings = [...fileWarnings, ...fightWarnings(scenario.ruleset)];
  if (warnings.length > 0) session.messages.report(`About ${scenario.name}`, warnings);
  await session.umpire(scenario);
}

/** A scenario goes straight to the table. Any other file opens as it would anywhere. */
export async function umpireFile(session: Session): Promise<void> {
  const opened = await session.host.open();
  const parsed = opened.ok && opened.value ? parseDocument(opened.value.bytes) : null;
  if (!parsed?.ok || parsed.value.document.kind !== 'scenario') return session.open(opened);
  await umpire(session, parsed.value.document.scenario, parsed.value.warnings);
}
