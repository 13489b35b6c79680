import type { z } from 'zod';
import type { Rolling } from '../dice/roll';
import type { FightRole, FormulaNames, Input } from '../rules/formulas/inputs';
import type { Deck, Discards } from '../rules/schema/deck';
import type { EffectNames, Harm, Strength } from '../rules/schema/effect';
import type { NamedList } from '../rules/schema/fields';
import type { Loose } from '../rules/schema/loose';
import type { NamedDie } from '../rules/schema/values';
import type { Findings } from '../rules/validate/findings';
import type { Problem } from '../util/result';
import type { Words } from '../util/words';
import type { Legend } from './cells';
import type { PartyFacts, PartyResults, RoundPlan } from './parties';
import { netModifier, type Pool } from './pool';
import type { Draw } from './procedure/draws';
import type { MeleeReply, Procedure } from './procedure/schema';
import type {
  OddsRow,
  Passage,
  ResultNature,
  TableView,
  TextChance,
  WorkingStep,
  WorkingView,
} from './views';

/** One combatant in a fight, with the pool that it brings. */
export interface Combatant extends PartyFacts {
  name: string;
  sp: number;
  pool: Pool;
}

/** One unit's attack on another, with every fact of the fight already turned into modifiers. */
export interface Strike {
  striker: Combatant;
  target: Combatant;
  /** The table's column, when it is picked by hand. */
  column?: number | undefined;
  /** Anything but melee. */
  atRange?: boolean | undefined;
  /** All else that its mechanic `reads` of the fight, by each input's key. */
  values?: Readonly<Record<string, Pool>> | undefined;
  /** By deck, the cards that have gone from the pile that each combatant draws from. */
  gone?: Record<FightRole, Readonly<Record<string, Discards>>> | undefined;
  /** Told of each card that its steps drew. */
  drew?: ((draw: Draw) => void) | undefined;
  /** As its steps begin, this is handed a way to read their working at any moment after. */
  watch?: ((soFar: (names: EffectNames) => WorkingStep[]) => void) | undefined;
}

/** A fight between two bare values, with no units. The modifier is the attacker's. */
export function plainStrike(attack: number, defence: number, modifier = 0): Strike {
  const combatant = (name: string, base: number, amount: number): Combatant => ({
    name,
    sp: 1,
    pool: { label: name, base, modifiers: amount === 0 ? [] : [{ label: 'Modifier', amount }] },
  });
  return {
    striker: combatant('Attack', attack, modifier),
    target: combatant('Defence', defence, 0),
  };
}

/** The net modifier to a single roll, against which the defender's modifiers count. */
export function strikeModifier({ striker, target }: Strike): number {
  return netModifier(striker.pool) - netModifier(target.pool);
}

/** As much of a table as tells what it is. */
export interface TableName {
  id: string;
  name: string;
  mechanic: string;
}

/** What a mechanic reads of a ruleset, besides the table or procedure that it is given. */
export interface CombatRules extends EffectNames, FormulaNames {
  die: number;
  dice?: readonly NamedDie[];
  counters?: NamedList;
  tables?: readonly TableName[];
  procedures?: readonly Procedure[];
  decks?: readonly Deck[];
}

export interface Outcome {
  target: Harm;
  striker: Harm;
}

export interface Resolution<Working = unknown> extends Outcome, PartyResults {
  working: Working;
  /** In the table's words: `1 SP + Retire`, or `DR`. */
  result: string;
  /** The highest result scored. A unit hit by several attacks falls back from the highest. */
  score: number;
}

export interface Forecast {
  outcomes: (Outcome & { probability: number })[];
  /** 0 when exact; otherwise the odds are simulated, and this is their 95% margin. */
  margin: number;
  /** The first step of a procedure that may want more dice than a handful holds, and so takes `most`. */
  overLimit?: { step: number; wanted: number; most: number };
}

/** `quick` takes a few hundredths of a second at most, and `full` about two seconds. */
export type Effort = 'quick' | 'full';

/** Steps of work, at roughly two hundred million a second. */
export const WORK: Record<Effort, number> = { quick: 5_000_000, full: 280_000_000 };

/** How a mechanic's tables are stored and checked. Every path is within the table. */
export interface TableFormat<T> {
  schema: z.ZodType<T>;
  /** Lists whose length is checked before anything is read. */
  limits: { list: string; most: number; things: string }[];
  /** Where it holds lists of effects, as patterns such as `rows.*.effects`. */
  effectsAt: string[];
  /** Where it holds results as free text, which may name a marker, and the codes that they use. */
  cells: { at: string; legend(table: Loose<T>): Legend } | null;
  /** What is wrong between its fields. The draft may have any shape. */
  check(draft: unknown): Findings;
  /** Why it cannot be rolled on with the ruleset's die. */
  refuseDie(faces: number): string | null;
  /** What an author probably did not mean. A table is `inPlay` if some attack is rolled on it. */
  warnings(table: T, rules: CombatRules, inPlay: boolean): Problem[];
}

/** How dice became a result. The log keeps it, and it is shown without the table, which may change. */
export interface WorkingFormat<T, Working> {
  schema: z.ZodType<Working>;
  /** Every die in it, which a saved battle is checked for. */
  dice(working: Working): { faces: number; dice: readonly number[] }[];
  view(working: Working): WorkingView;
  /** `table` is missing if the rules no longer have it. */
  nature(working: Working, names: EffectNames, table: T | undefined): ResultNature;
  /** Whether the roll may have done something to the striker too. */
  harmsStriker(working: Working): boolean;
}

/** The fights that a sheet has to explain. */
export interface Fights {
  /** The attacker's values that are in use, such as Melee. None for a table on its own. */
  values: readonly string[];
  /** What players call a square of their grid, and several. */
  squareWords: readonly [one: string, many: string];
  sideNames: readonly [string, string];
  /** `null` where any unit might fight. */
  units: readonly PartyFacts[] | null;
  /** Some modifier multiplies an attack or a defence, or changes the stat behind one. */
  changesValues: boolean;
  /** A value that such a fight might well have, for an example. */
  typical(input: Input): number;
  /** Whether a value can never have a fraction, so that rounding it goes without saying. */
  isWhole(input: Input): boolean;
}

/** Typical fights, laid out as a grid whose cells are to show their odds. */
export interface OddsGrid {
  caption: string;
  heads: string[];
  rows: { label: string; strikes: Strike[] }[];
}

/** How a table or a procedure is fought, for players to read. */
export interface MethodRules<T> {
  /** All that it can itself do to either unit, so that the sheet explains just those effects. */
  harms(method: T, names: EffectNames): Harm[];
  /** Whatever of it changes the wording of `procedure`. Those alike in it share one. */
  variant(method: T): unknown;
  procedure(methods: readonly [T, ...T[]], rules: CombatRules, fights: Fights): Passage[];
  /** `null` where the table itself shows the odds. */
  odds(method: T, rules: CombatRules, fights: Fights): OddsGrid | null;
}

/** A mechanic's rules, and its tables. */
export interface Rulebook<T> extends MethodRules<T> {
  view(table: T, names: EffectNames): TableView;
  /** Paragraphs that say how to read it. */
  key(table: T, names: EffectNames): Words[];
}

/** Results that a host can pick from a table, for dice that the players have read themselves. */
export interface Picks<T, Working> {
  /** One roll can earn several. */
  several: boolean;
  hint: string;
  results(table: T, names: EffectNames): string[];
  /** `places` are in `results`, from 0. With none, nothing happens. */
  resolve(
    table: T,
    places: readonly number[],
    strike: Strike,
    rules: CombatRules,
  ): Rolling<Resolution<Working>>;
}

/** For a table whose column the two values pick, unless a person does, and whose roll is modified. */
export interface Columns<T> {
  labels(table: Loose<T>): string[];
  /** What to call the choice of leaving it to the rules. */
  unpicked(table: T): string;
  /** The column that is read, and the chance of each text in it, with any code explained. */
  chances(table: T, strike: Strike, names: EffectNames): { column: number; results: TextChance[] };
}

/** For a mechanic in which a party's members fight, in place of the unit's own values. */
export interface PartyCombat<T> {
  plan(table: T, strike: Strike): RoundPlan;
  /** Each result that can be rolled, worst first, with who would fall to it. */
  chances(table: T, strike: Strike): OddsRow[];
}

/**
 * A way of fighting. It returns effects and never applies them, and it knows no board. Nothing here
 * is optional: a mechanic says `null` for what it lacks, so that none gets a default by oversight.
 */
export interface Mechanic<T, Working extends { mechanic: string }> {
  /** As stored in the `mechanic` of its workings, and of any tables. */
  kind: Working['mechanic'];
  name: string;
  working: WorkingFormat<T, Working>;
  rulebook: MethodRules<T>;
  picks: Picks<T, Working> | null;
  columns: Columns<T> | null;
  parties: PartyCombat<T> | null;
  /** When the defender of a melee strikes back. With `none`, one blow settles both sides. */
  reply(table: T): MeleeReply;
  /** What a strike must give it in `values`. */
  reads(table: T, rules: CombatRules): readonly Input[];
  /** Whether a unit's value is a number of dice, and so is held to the limit of a pool. */
  valuesAreDice: boolean;
  /** What its losses are counted in. */
  strength(table: T): Strength;
  /** What each side's pool comes to, in words: `8 dice`. */
  totals(table: T, strike: Strike, rules: CombatRules): { striker: string; target: string };
  resolve(table: T, strike: Strike, rules: CombatRules): Rolling<Resolution<Working>>;
  /**
   * Cached, since the computer asks thousands of times in a battle. A caller with many strikes may
   * ask less effort of each `simulation` than of the exact count, which serves them all.
   */
  forecast(
    table: T,
    strike: Strike,
    rules: CombatRules,
    effort: Effort,
    simulation?: Effort,
  ): Forecast;
}

/** A way of fighting that a table stands for by itself. */
export interface TableMechanic<T, Working extends { mechanic: string }> extends Mechanic<
  T,
  Working
> {
  table: TableFormat<T>;
  rulebook: Rulebook<T>;
}
