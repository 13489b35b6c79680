import type { OneRollTable } from '../../rules/schema/oneRollTable';
import { type Member, type Party, hpLeft, protectionOf } from '../../rules/schema/party';
import { sum } from '../../util/lists';
import type { DamagePlacing } from './breakdown';
import { tidied } from './damage';
import type { AttackPower } from './power';

/** The most of the damage that can reach flyers; `null` unless some targets fly and some do not. */
export function damageAloft(
  { contributions, targets }: AttackPower,
  damage: number,
): number | null {
  if (targets.every(({ flying }) => flying === targets[0]?.flying)) return null;
  const all = sum(contributions.map(({ power }) => power));
  const reaching = sum(contributions.map(({ power, reaches }) => (reaches ? power : 0)));
  return all === 0 ? 0 : Math.floor(tidied((damage * reaching) / all));
}

function isSpared(table: OneRollTable, party: Party, member: Member, reaching: number): boolean {
  const { times, heavyArmour } = table.protection;
  const who = protectionOf(party);
  const isProtected =
    who === 'everyone' || (who === 'heavyArmour' && heavyArmour.includes(member.armour));
  return (
    isProtected && member.wounds === 0 && reaching >= member.hp && reaching <= times * member.hp
  );
}

/** Runs damage through `targets`, who are standing members of `party`, until it is spent. */
export function placeDamage(
  table: OneRollTable,
  party: Party,
  targets: readonly Member[],
  damage: number,
  aloft: number | null = null,
): { placings: DamagePlacing[]; lost: number } {
  const placings: DamagePlacing[] = [];
  let left = damage;
  let leftAloft = aloft ?? damage;
  for (const [at, member] of targets.entries()) {
    const reaching = member.flying ? Math.min(left, leftAloft) : left;
    if (reaching <= 0) continue;
    const hp = hpLeft(member);
    const spared = isSpared(table, party, member, reaching);
    const dealt = spared ? hp - 1 : Math.min(hp, reaching);
    const rollsOn = dealt === hp && at < targets.length - 1;
    const tax = rollsOn ? Math.min(table.tax, left - dealt) : 0;
    left -= dealt + tax;
    if (member.flying) leftAloft -= dealt + tax;
    const { id, name } = member;
    placings.push({ member: id, name, reaching, dealt, hpLeft: hp - dealt, spared, tax });
  }
  return { placings, lost: left };
}
