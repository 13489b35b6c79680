import { checkFieldedParties } from '../../model/checkParty';
import { refusalOf } from '../../model/checkReport';
import { type SavedParty, partyIn } from '../../model/party';
import type { Scenario } from '../../model/scenario';
import { type Result, fail, ok } from '../../result';
import { quoted } from '../../text/words';
import type { Unit } from '../state';

/** The unit's party as it stands, to be saved; `null` for a unit with no members. */
export function savedPartyOf({ name, party }: Unit): SavedParty | null {
  return party ? { name, notes: '', ...party } : null;
}

/** The scenario with a saved party in one unit's place, wounds, spent dice and all. */
export function withParty(scenario: Scenario, unit: string, saved: SavedParty): Result<Scenario> {
  if (!scenario.units.some(({ id }) => id === unit)) {
    return fail('unknown-id', `There is no unit ${quoted(unit)}.`);
  }
  const brought = { name: saved.name, party: partyIn(saved) };
  const units = scenario.units.map((one) => (one.id === unit ? { ...one, ...brought } : one));
  return refusalOf(brought, checkFieldedParties(brought, 'party')) ?? ok({ ...scenario, units });
}
