import { byId } from '../util/lists';
import { memoize } from '../util/memoize';
import { type Party, partyHp } from './schema/party';
import type { Ruleset } from './schema/ruleset';
import type { UnitType } from './schema/unitType';

/**
 * Under rules that fight anything by one roll, every counter shows HP, and this is how many make
 * one SP. Under any others it is `null`.
 */
export const hpPerSp = memoize((ruleset: Ruleset): number | null => {
  const { melee, shooting, artillery } = ruleset.combat;
  const own = ruleset.unitTypes.flatMap(({ tables }) => Object.values(tables));
  const inUse = [melee, shooting, artillery, ...own].map((id) => byId(ruleset.tables, id));
  return inUse.find((table) => table.mechanic === 'oneRoll')?.hpPerSp ?? null;
});

/** What a unit's counter shows as it takes the field. */
export function startingStrength(
  ruleset: Ruleset,
  type: UnitType,
  party: Party | undefined = type.party,
): number {
  return party ? partyHp(party) : type.sp * (hpPerSp(ruleset) ?? 1);
}
