import { z } from 'zod';
import { sum } from '../../util/lists';
import { id, name, notes, whole } from './fields';

export const ARMOURS = ['unarmoured', 'leather', 'chain', 'plate'] as const;
export type Armour = (typeof ARMOURS)[number];

const PROTECTIONS = ['everyone', 'heavyArmour', 'nobody'] as const;
export type Protection = (typeof PROTECTIONS)[number];

export const MOST_MEMBERS = 100;

export const memberSchema = z.strictObject({
  id,
  name,
  /** At full health. */
  hp: whole(1, 999),
  attackBonus: whole(-99, 99).default(0),
  /** A dice expression for each of its attacks. */
  damage: z.array(z.string().max(200)).max(20),
  armour: z.enum(ARMOURS).default('leather'),
  ranged: z.boolean().default(false),
  flying: z.boolean().default(false),
  magicDice: whole(0, 99).default(0),
  /** The magic dice that it puts into a spell when nobody chooses for it. 0 never casts unasked. */
  castsWith: whole(0, 99).default(1),
  /** `null` takes the unit type's. */
  initiative: whole(0, 999).nullable().default(null),
  /** HP lost and magic dice used so far. */
  wounds: whole(0, 999).default(0),
  spent: whole(0, 99).default(0),
});
export type Member = z.infer<typeof memberSchema>;

export const partySchema = z.strictObject({
  /** Decides the two settings below where they are `null`. */
  playerCharacters: z.boolean().default(false),
  /** Who cannot be killed outright from full health. */
  protection: z.enum(PROTECTIONS).nullable().default(null),
  /** It is attacked as an average party, whatever its members wear. */
  averageArmour: z.boolean().nullable().default(null),
  /** In roster order. */
  members: z.array(memberSchema).min(1).max(MOST_MEMBERS),
});
export type Party = z.infer<typeof partySchema>;

/** A party between fights. */
export const savedPartySchema = z.strictObject({ name, notes, ...partySchema.shape });
export type SavedParty = z.infer<typeof savedPartySchema>;

const choiceSchema = z.strictObject({
  /** Left out, the member does what it usually would. */
  does: z.enum(['attack', 'cast', 'other']).optional(),
  /** For a spell. */
  magicDice: whole(1, 99).optional(),
  edge: z.enum(['advantage', 'disadvantage']).optional(),
});
export type MemberChoice = z.infer<typeof choiceSchema>;

/** One party's choices for one round. Anything may be left out. */
export const tacticsSchema = z.strictObject({
  members: z.record(id, choiceSchema).optional(),
  /** Members of the enemy party, to be struck in this order before the rest. */
  targets: z.array(id).max(MOST_MEMBERS).optional(),
});
export type Tactics = z.infer<typeof tacticsSchema>;

export const woundSchema = z.strictObject({ member: id, hp: z.int() });
export type Wound = z.infer<typeof woundSchema>;

export interface Casting {
  member: string;
  magicDice: number;
}

export function hpLeft({ hp, wounds }: Member): number {
  return hp - wounds;
}

export function magicLeft({ magicDice, spent }: Member): number {
  return magicDice - spent;
}

export function standingMembers({ members }: Party): Member[] {
  return members.filter((member) => hpLeft(member) > 0);
}

export function partyHp({ members }: Party): number {
  return sum(members.map(hpLeft));
}

export function protectionOf({ protection, playerCharacters }: Party): Protection {
  return protection ?? (playerCharacters ? 'everyone' : 'nobody');
}

export function hasAverageArmour({ averageArmour, playerCharacters }: Party): boolean {
  return averageArmour ?? playerCharacters;
}

/** Whether anyone could strike from a distance, by weapon or by spell. */
export function canShoot(party: Party): boolean {
  return standingMembers(party).some((member) => member.ranged || magicLeft(member) > 0);
}

export function afterWounds(party: Party, wounds: readonly Wound[]): Party {
  if (wounds.length === 0) return party;
  const members = party.members.map((member) => {
    const lost = sum(wounds.filter((wound) => wound.member === member.id).map(({ hp }) => hp));
    return { ...member, wounds: Math.min(member.hp, member.wounds + lost) };
  });
  return { ...party, members };
}

/** With every wound healed and every magic die back. */
export function rested<P extends Party>(party: P): P {
  return { ...party, members: party.members.map((one) => ({ ...one, wounds: 0, spent: 0 })) };
}

export function partyIn({ name, notes, ...party }: SavedParty): Party {
  return party;
}
