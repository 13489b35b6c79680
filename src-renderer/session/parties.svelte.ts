import { savedPartyOf } from '#shared/battle/engine/party';
import type { Unit } from '#shared/battle/state/state';
import { makeDocument, parseDocument } from '#shared/files/document';
import { fileNameFor } from '#shared/hostRules';
import type { SavedParty } from '#shared/rules/schema/party';
import type { Ruleset } from '#shared/rules/schema/ruleset';
import { strengthOf } from '#shared/rules/strength';
import { type Services, chooseFile, saveText, warnAbout } from './files';

export function takesParties(ruleset: Ruleset): boolean {
  return strengthOf(ruleset).word === 'HP';
}

/** A party has no screen of its own: it is saved from one battle, and brought into another. */
export class Parties {
  /** A saved party that has been opened, and has yet to be given a place. */
  arriving = $state.raw<SavedParty | null>(null);

  constructor(private readonly services: Services) {}

  async choose(): Promise<void> {
    const { services } = this;
    const file = await chooseFile(services, 'bring in', (bytes) => parseDocument(bytes, ['party']));
    if (file) warnAbout(services.messages, file.name, file.warnings);
    this.arriving = file?.document.party ?? null;
  }

  async save(unit: Unit): Promise<void> {
    const party = savedPartyOf(unit);
    if (!party) return;
    const where = { handle: null, suggestedName: fileNameFor(party.name) };
    await saveText(this.services, makeDocument({ kind: 'party', party }), where);
  }
}
