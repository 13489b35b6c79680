import { savedPartyOf } from '#shared/battle/engine/party';
import type { Unit } from '#shared/battle/state/state';
import { readStored } from '#shared/files/document';
import { makeParty, parseParty } from '#shared/files/party';
import { shippedScenarios } from '#shared/files/shipped';
import type { OpenedFile } from '#shared/host';
import type { SavedParty } from '#shared/rules/schema/party';
import type { Ruleset } from '#shared/rules/schema/ruleset';
import type { Scenario } from '#shared/rules/schema/scenario';
import { strengthOf } from '#shared/rules/strength';
import { assertDefined } from '#shared/util/result';
import { type Services, saveText, suggestedFileName } from './saving';

export function takesParties(ruleset: Ruleset): boolean {
  return strengthOf(ruleset).word === 'HP';
}

/** Where a party goes when it is opened with no fight on the table to join. */
export function shippedDungeon(): Scenario {
  const dungeon = shippedScenarios().find(({ ruleset }) => takesParties(ruleset));
  return assertDefined(dungeon, 'a scenario for parties');
}

export async function saveParty(services: Services, unit: Unit): Promise<void> {
  const party = savedPartyOf(unit);
  if (!party) return;
  const where = { handle: null, suggestedName: suggestedFileName(party.name) };
  await saveText(services, makeParty(party), where);
}

export function isPartyFile({ bytes }: OpenedFile): boolean {
  const read = readStored(bytes);
  return read.ok && read.value.kind === 'party';
}

/** `null` when the user has been told what is wrong with the file. */
export function readParty({ messages }: Services, { name, bytes }: OpenedFile): SavedParty | null {
  const parsed = parseParty(bytes);
  if (!parsed.ok) {
    messages.report(`Could not bring in ${name}`, parsed.problems);
    return null;
  }
  const { party, warnings } = parsed.value;
  if (warnings.length > 0) messages.report(`About ${name}`, warnings);
  return party;
}

export async function chooseParty(services: Services): Promise<SavedParty | null> {
  const opened = await services.host.open();
  if (!opened.ok) services.messages.report('Could not open the file', opened.problems);
  return opened.ok && opened.value ? readParty(services, opened.value) : null;
}
