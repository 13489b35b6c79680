import type { Casting, Member, Party, Tactics, Wound } from '../rules/schema/party';
import type { ShownSum } from './views';

// A party is a unit of named members. This is all that a battle and a mechanic tell each other of
// them. A mechanic that fights with a unit's own values reads none of it.

/** The most rounds in a trial fight between parties, and the most such fights in one trial. */
export const MOST_ROUNDS = 100;
export const MOST_FIGHTS = 100_000;

/** What a unit's members bring to a blow. */
export interface PartyFacts {
  party?: Party | undefined;
  /** Its choices for the round. */
  tactics?: Tactics | undefined;
  /** Dealt to its members by other blows of the same moment, and not yet applied. */
  wounds?: readonly Wound[] | undefined;
}

/** What a blow does to members. Any loss that it does not place falls on them in roster order. */
export interface PartyResults {
  /** Of the target. */
  wounds?: Wound[];
  /** By the striker. */
  castings?: Casting[];
}

/** What one member does this round, whether it was told to or not. */
export interface MemberPlan {
  member: string;
  does: 'attack' | 'cast' | 'other' | 'nothing';
  magicDice: number;
}

/** A party's half of a round, before the roll. */
export interface RoundPlan {
  /** In roster order. */
  members: MemberPlan[];
  /** The enemy's standing members, in the order in which damage finds them. */
  targets: Member[];
  sum: ShownSum;
}
