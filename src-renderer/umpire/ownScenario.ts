import type { Scenario } from '#shared/rules/schema/scenario';
import { warningsBeforePlay } from '#shared/rules/warnings';
import type { Problem } from '#shared/util/result';
import { warnAbout } from '../session/files';
import type { Session } from '../session/session';

/** Starts the game, and says what may be amiss in its file or its rules. */
export async function umpire(
  session: Session<'messages' | 'battles'>,
  scenario: Scenario,
  fileWarnings: readonly Problem[] = [],
): Promise<void> {
  const warnings = [...fileWarnings, ...warningsBeforePlay(scenario)];
  warnAbout(session.messages, scenario.name, warnings);
  await session.battles.umpire(scenario);
}

/** A scenario goes straight to the table. Any other file opens as it would anywhere. */
export async function umpireFile(
  session: Session<'host' | 'messages' | 'battles' | 'commands'>,
): Promise<void> {
  const opened = await session.host.open();
  await session.commands.open(opened, (scenario, warnings) => umpire(session, scenario, warnings));
}
