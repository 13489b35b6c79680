import type { Rolling } from '../../dice/roll';
import {
  type Casting,
  type Member,
  type Party,
  type Wound,
  afterWounds,
  hpLeft,
  protectionOf,
} from '../../rules/schema/party';
import { sum } from '../../util/lists';
import { tidied } from '../curves';
import { type AttackPower, type PartyAttack, sumAttackPower, targetOrder } from './power';
import { type OneRollTable, damageRow } from './table';
import type { DamagePlacing, OneRollBreakdown } from './working';

/** The most of the damage that can reach flyers; `null` unless some targets fly and some do not. */
function damageAloft({ contributions, targets }: AttackPower, damage: number): number | null {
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

/** What one party's roll comes to. Nothing has been applied. */
export interface PartyAttackResult {
  working: OneRollBreakdown;
  wounds: Wound[];
  castings: Casting[];
}

/** `earlier` are wounds from other blows of the same moment, so that nobody is killed twice. */
export function readPartyAttack(
  table: OneRollTable,
  { enemy, tactics }: PartyAttack,
  muster: AttackPower,
  die: number | null,
  earlier: readonly Wound[] = [],
): PartyAttackResult {
  const { lines, power, contributions } = muster;
  const row = damageRow(table, power);
  const damage = die === null ? 0 : (row[die - 1] ?? 0);
  const aloft = damageAloft(muster, damage);
  const targets = targetOrder(afterWounds(enemy, earlier), tactics?.targets);
  const placed = placeDamage(table, enemy, targets, damage, aloft);
  const reading = { lines, power, row, die, damage, aloft };
  return {
    working: { mechanic: 'oneRoll', table: table.name, ...reading, ...placed },
    wounds: placed.placings.flatMap(({ member, dealt }) =>
      dealt > 0 ? { member, hp: dealt } : [],
    ),
    castings: contributions.flatMap(({ member, magicDice }) =>
      magicDice > 0 ? { member, magicDice } : [],
    ),
  };
}

/** A party with no AP rolls no die. */
export function* rollPartyAttack(
  table: OneRollTable,
  partyAttack: PartyAttack,
  who: string,
  earlier: readonly Wound[] = [],
): Rolling<PartyAttackResult> {
  const muster = sumAttackPower(table, partyAttack);
  const faces = table.shares.length;
  const request = { kind: 'dice', id: 'damage', who, purpose: 'damage', count: 1, faces } as const;
  const [die = null] = muster.power > 0 ? yield request : [];
  return readPartyAttack(table, partyAttack, muster, die, earlier);
}

export interface RoundParty {
  name: string;
  party: Party;
}

export interface Round {
  workings: [OneRollBreakdown, OneRollBreakdown];
  /** As they stand afterwards. */
  parties: [Party, Party];
}

function afterRound(
  party: Party,
  { castings }: PartyAttackResult,
  { wounds }: PartyAttackResult,
): Party {
  const members = party.members.map((member) => {
    const cast = castings.find((casting) => casting.member === member.id);
    return cast ? { ...member, spent: member.spent + cast.magicDice } : member;
  });
  return afterWounds({ ...party, members }, wounds);
}

/** A whole round with no board and no battle. Both sides roll before any damage is placed. */
export function* fightRound(
  table: OneRollTable,
  one: RoundParty,
  other: RoundParty,
): Rolling<Round> {
  const first = yield* rollPartyAttack(table, { ...one, enemy: other.party }, one.name);
  const second = yield* rollPartyAttack(table, { ...other, enemy: one.party }, other.name);
  return {
    workings: [first.working, second.working],
    parties: [afterRound(one.party, first, second), afterRound(other.party, second, first)],
  };
}
