import type { Rolling } from '../dice/roll';
import type { Harm } from '../rules/schema/effect';
import type { Casting, Party, Tactics, Wound } from '../rules/schema/party';
import type { Ruleset } from '../rules/schema/ruleset';
import type { Table } from '../rules/schema/table';
import type { RollBreakdown } from './breakdown';
import type { Pool } from './pool';

/** One combatant in a fight, with the pool that it brings. */
export interface Combatant {
  name: string;
  sp: number;
  pool: Pool;
  /** Its members, if it has any, and their choices for the round. */
  party?: Party | undefined;
  tactics?: Tactics | undefined;
}

/** One unit's attack on another, with every fact of the fight already turned into modifiers. */
export interface Strike {
  striker: Combatant;
  target: Combatant;
  /** The column of a look-up table, when it is picked by hand. */
  column?: number | undefined;
  /** Anything but melee. */
  atRange?: boolean | undefined;
  /** Dealt to the target's members by other blows of the same moment, and not yet applied. */
  earlier?: readonly Wound[] | undefined;
}

/** What a mechanic reads of a ruleset besides the table. */
export type CombatRules = Pick<Ruleset, 'die' | 'markers'>;

export interface Outcome {
  target: Harm;
  striker: Harm;
}

export interface Resolution extends Outcome {
  working: RollBreakdown;
  /** The highest result scored. A unit hit by several attacks falls back from the highest. */
  score: number;
  /** Where the mechanic itself shares the loss among the target's members. */
  wounds?: Wound[];
  castings?: Casting[];
}

export interface Forecast {
  outcomes: (Outcome & { probability: number })[];
  /** 0 when exact; otherwise the odds are simulated, and this is their 95% margin. */
  margin: number;
}

/** `quick` takes a few hundredths of a second at most, and `full` about two seconds. */
export type Effort = 'quick' | 'full';

/** A way of fighting. It returns effects and never applies them; it knows no board. */
export interface Mechanic<T extends Table> {
  /** Whether one roll settles a melee, so that the defender does not strike back. */
  settlesBothSides: boolean;
  /** What each side's pool comes to, in words: `8 dice`. */
  totals(table: T, strike: Strike, rules: CombatRules): { striker: string; target: string };
  resolve(table: T, strike: Strike, rules: CombatRules): Rolling<Resolution>;
  /** Cached, so asking again is cheap. */
  forecast(table: T, strike: Strike, rules: CombatRules, effort: Effort): Forecast;
}
