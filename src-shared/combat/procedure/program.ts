import type { DiceExpression } from '../../dice/expression';
import type { Calculation } from '../../rules/formulas/evaluate';
import type { FightRole, Input } from '../../rules/formulas/inputs';
import type { Deck } from '../../rules/schema/deck';
import type { Harm } from '../../rules/schema/effect';
import { LIMITS, poolLimit } from '../../util/limits';
import type { GroupsTable } from '../groups/table';
import type { LookupTable } from '../lookup/table';
import type { Outcome } from '../mechanic';
import { pipsOf, type DieKind, type DieTest, type Keeping } from './faces';

// A program is a procedure with every name looked up. The resolver and the odds read the same one.

/** Each step's number, at that step's place in the list, and after those each input's. */
export type Slots = readonly number[];

export type Amount = Calculation<Slots>;

/** An amount that can show its working: `2 + 4 − 3`. */
export interface ShownAmount {
  of: Amount;
  shown: (slots: Slots) => string;
}

/** An effect that waits on more dice, and the one on whom it falls. */
export type Sequel = { role: FightRole; words: string } & (
  | { kind: 'rolled'; dice: DiceExpression; each: Harm }
  /** `inputs` are the slots that give the other program its own. */
  | { kind: 'rollOn'; program: Program; inputs: number[] }
);

/** What a cell, or a step's effects, do. */
export interface Consequence {
  sure: Outcome;
  sequels: Sequel[];
}

/** One cell of a look-up table, with those below it if the table is cumulative. */
export interface ReadCell {
  /** -1 in a gap between rows. */
  row: number;
  column: number;
  text: string;
  number: number;
  consequence: Consequence;
}

interface Common {
  /** Its place among the steps, which is also its slot. */
  at: number;
  name: string;
  when: ((slots: Slots) => boolean) | null;
  /** The slots of the handfuls that it uses. */
  handfuls: number[];
  /** The slots that its formulas read, `when` aside. */
  needs: number[];
  /** Every slot that it reads. */
  reads: number[];
}

export type Operation =
  | {
      do: 'roll';
      by: FightRole;
      count: Amount;
      die: (slots: Slots) => DieKind | null;
      isFixed: boolean;
    }
  | { do: 'reroll'; dice: number; test: (slots: Slots) => DieTest }
  | { do: 'cancel'; dice: number; against: number }
  | { do: 'count'; dice: number; test: (slots: Slots) => DieTest }
  | { do: 'sum'; dice: number; keeping: (slots: Slots) => Keeping | null }
  | { do: 'let'; value: ShownAmount }
  | {
      do: 'read';
      table: LookupTable;
      /** `null` where the table's own dice are rolled. */
      row: ShownAmount | null;
      by: FightRole;
      modifier: Amount;
      rowShift: Amount;
      columnShift: Amount;
      cell: (total: number, slots: Slots) => ReadCell;
      to: FightRole;
      givesNumber: boolean;
    }
  | {
      do: 'group';
      dice: number;
      table: GroupsTable;
      to: FightRole;
      earns: (targets: readonly number[]) => Consequence;
    }
  /** `pile` are the slots that hold how many of each card are left, and `earns` is each card's effect. */
  | { do: 'draw'; deck: Deck; pile: number[]; by: FightRole; to: FightRole; earns: Consequence[] }
  /** `ifNone` is taken once if `times` is below 1. */
  | { do: 'apply'; consequence: Consequence; times: ShownAmount; ifNone?: Consequence };

export type Instruction = Common & Operation;
export type InstructionOf<Do extends Instruction['do']> = Extract<Instruction, { do: Do }>;

export interface Program {
  instructions: Instruction[];
  inputs: Input[];
  /** By slot: the steps that use each handful, in order. */
  users: Instruction[][];
  /** By slot: the number past which no formula tells one value from another. */
  ceilings: number[];
  /** Each thing that it might do to either combatant, through choices and further rolls too. */
  possible: Harm[];
  /** A further roll draws cards, so its odds depend on what was drawn before it. */
  drawsWithin: boolean;
}

export function startingSlots({ instructions }: Program, inputs: readonly number[]): number[] {
  return [...instructions.map(() => 0), ...inputs];
}

/** Whether all that a step's test depends on is known before the step at `now`. */
export function isReady({ instructions }: Program, { needs }: Instruction, now: number): boolean {
  return needs.every((slot) => slot < now || slot >= instructions.length);
}

/** Whether a handful is grouped, or cancels one that is, and so is held to the limit of a pool. */
export function isPool({ users }: Program, handful: number): boolean {
  const isGrouped = (slot: number): boolean =>
    users[slot]?.some((one) => one.do === 'group') ?? false;
  return users[handful]?.some(({ handfuls }) => handfuls.some(isGrouped)) ?? false;
}

/** The most dice of a kind that a roll may take. */
export function mostDice(program: Program, handful: number, { distinct }: DieKind): number {
  return isPool(program, handful) ? poolLimit(pipsOf(distinct.at(-1) ?? 0)) : LIMITS.handful;
}

/** What a step applies, and how many times over. */
export function appliedBy(
  { consequence, times, ifNone }: InstructionOf<'apply'>,
  slots: Slots,
): [Consequence, number] {
  const count = times.of(slots);
  return ifNone && count < 1 ? [ifNone, 1] : [consequence, count];
}
