import { ofKind } from '#shared/combat/mechanics';
import { shippedRulesets, shippedTables } from '#shared/files/shipped';
import { type Member, type Party, partySchema } from '#shared/rules/schema/party';
import type { Ruleset } from '#shared/rules/schema/ruleset';
import { byId } from '#shared/util/lists';
import { assertDefined } from '#shared/util/result';

export const STANDARD = byId(ofKind(shippedTables(), 'oneRoll'), 'standard');
export const CHAOS = byId(ofKind(shippedTables(), 'oneRoll'), 'chaos');

/** Members `m1`, `m2` and so on. Unless changed, each has 4 HP, +1 to hit, 1d6 and leather. */
export function partyOf(members: Partial<Member>[], settings: Partial<Party> = {}): Party {
  const usual = { hp: 4, attackBonus: 1, damage: ['1d6'] };
  return partySchema.parse({
    ...settings,
    members: members.map((one, at) => ({ id: `m${at + 1}`, name: `M${at + 1}`, ...usual, ...one })),
  });
}

export function fourOf(member: Partial<Member> = {}): Party {
  return partyOf([member, member, member, member]);
}

export function shippedParty(type: string): Party {
  return assertDefined(byId(byId(shippedRulesets(), 'dungeon').unitTypes, type).party, type);
}

/** Has these rules fight everything by one roll, and adds the dungeon's unit types to them. */
export function byOneRoll(ruleset: Ruleset): void {
  ruleset.tables.push(STANDARD);
  ruleset.combat = { melee: 'standard', shooting: 'standard', artillery: 'standard' };
  ruleset.unitTypes.push(...structuredClone(byId(shippedRulesets(), 'dungeon').unitTypes));
}
