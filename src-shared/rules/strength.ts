import { mechanicOf } from '../combat/mechanics';
import { memoize } from '../util/memoize';
import { IN_SP, type Strength } from './schema/effect';
import { partyHp, type Party } from './schema/party';
import { methodById, type Ruleset } from './schema/ruleset';
import { TABLE_USES, type UnitType } from './schema/unitType';

/** What every counter counts under these rules: SP, unless a table in use counts otherwise. */
export const strengthOf = memoize((ruleset: Ruleset): Strength => {
  const usual = TABLE_USES.map((use) => ruleset.combat[use]);
  const own = ruleset.unitTypes.flatMap(({ tables }) => Object.values(tables));
  const inUse = [...usual, ...own].map((id) => methodById(ruleset, id));
  const counts = inUse.map((table) => mechanicOf(table).strength(table));
  return counts.find(({ word }) => word !== 'SP') ?? IN_SP;
});

/** What a unit's counter shows as it takes the field. */
export function startingStrength(
  ruleset: Ruleset,
  type: UnitType,
  party: Party | undefined = type.party,
): number {
  return party ? partyHp(party) : type.sp * strengthOf(ruleset).perSp;
}
