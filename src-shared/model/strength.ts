import { byId } from './byId';
import { type Party, partyHp } from './party';
import type { Ruleset } from './ruleset';
import type { UnitType } from './unitType';

const scales = new WeakMap<Ruleset, number | null>();

/**
 * Under rules that fight anything by one roll, every counter shows HP, and this is how many make
 * one SP. Under any others it is `null`.
 */
export function hpPerSp(ruleset: Ruleset): number | null {
  let scale = scales.get(ruleset);
  if (scale === undefined) {
    const { melee, shooting, artillery } = ruleset.combat;
    const own = ruleset.unitTypes.flatMap(({ tables }) => Object.values(tables));
    const inUse = [melee, shooting, artillery, ...own].map((id) => byId(ruleset.tables, id));
    scale = inUse.find((table) => table.mechanic === 'oneRoll')?.hpPerSp ?? null;
    scales.set(ruleset, scale);
  }
  return scale;
}

/** What a unit's counter shows as it takes the field. */
export function startingStrength(
  ruleset: Ruleset,
  type: UnitType,
  party: Party | undefined = type.party,
): number {
  return party ? partyHp(party) : type.sp * (hpPerSp(ruleset) ?? 1);
}
