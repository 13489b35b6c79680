import type { Rolling } from '../../dice/roll';
import type { Square } from '../../grid/square';
import type { Input } from '../../rules/formulas/inputs';
import type { Shot } from '../../rules/schema/effect';
import type { AttackAction, Order, OrderPart, UnitAction } from '../../rules/schema/order';
import type { Findings } from '../../rules/validate/findings';
import type { Failure } from '../../util/result';
import type { FightContext } from '../fighting/context';
import type { Engagement } from '../fighting/engagement';
import type { FallingBack } from '../fighting/hits';
import type { Action } from '../state/actions';
import type { Landing, Plot, Situation, Task, TaskOf, Unit } from '../state/state';
import type { Transaction } from '../state/transaction';

/** Where each unit that moved began its activation. */
export type Origins = TaskOf<'act'>['origins'];

/** The movement that some fights call for. */
export interface Aftermath {
  fallBacks: FallingBack[];
  /** The units that were destroyed, where they stood. */
  fallen: Unit[];
  /** Those that are now over. */
  fights: Engagement[];
  /** The units whose result was Advance. */
  advancing: string[];
}

/**
 * All that the rules need to know about where things are. A board works it out, and a real table
 * asks a person. The engine holds every rule that the two share, and never asks which it has.
 */
export interface Battlefield {
  /** It stops to ask the players, so they must first be shown what has happened so far. */
  asksPlayers: boolean;

  /** The units for which an order given now would be their activation. */
  unitsToAct(view: Situation): Unit[];
  /** Whether a unit that is ready can do anything but hold. */
  canDoAnything(view: Situation, unit: Unit): boolean;
  /** What a legal order has in it. One to hold has nothing. */
  partsOf(view: Situation, order: Order): OrderPart[];
  /** How far it would take its unit. */
  stepsIn(view: Situation, order: Order): number;
  /** The orders by which some friends would move with it, for as many of them as can. */
  followers(view: Situation, order: Order, friends: Unit[]): Order[];
  /** What it forbids, beyond what every battle does. */
  refuse(view: Situation, action: Action): Failure | null;
  /** Why the host cannot put a unit on a square or, for `null`, on none. */
  refusePlace(view: Situation, at: Square | null): string | null;
  /** What cannot be on it, in a saved battle. */
  check(view: Situation): Findings;

  /** Makes the moves of some orders, all at once. */
  move(run: Transaction, orders: Order[]): Origins;
  /** The concealed units that an enemy can now see, as far as it can tell. */
  spotted(view: Situation): Unit[];
  /** Where a reinforcement comes on; `null` if it must wait for room. */
  entryFor(view: Situation, unit: Unit, due: Square): { square: Square | null } | null;

  /** Why an action that was legal when it was ordered can no longer be done. */
  lapse(view: Situation, order: Order, action: UnitAction, origins: Origins): string | null;
  /** The facts about a unit that is in no fight: one that rallies, or whose planned fire lands. */
  contextOf(view: Situation, order: Order): FightContext;
  /** The facts about a unit at a moment, as far as `inputs` read them. `enemy` is the one that it concerns. */
  contextAt(
    view: Situation,
    unit: Unit,
    enemy: Unit | undefined,
    inputs: readonly Input[],
  ): Rolling<FightContext>;
  /** Whether a charge or a pursuit is still worth carrying on with, after either unit has had to fall back. */
  stillReaches(view: Situation, unit: Unit, target: Unit): Rolling<boolean>;
  engagementOf(view: Situation, order: Order, attack: AttackAction, origins: Origins): Engagement;
  /** The order by which a unit would add its value to another's attack, or why it cannot. */
  orderToJoin(view: Situation, unit: Unit, attack: AttackAction): Order | string;
  /** The tasks that move units after some fights, once their losses are taken. */
  giveGround(aftermath: Aftermath): Task[];

  /** Whether a unit of the firing side can see where a plot is aimed. */
  isObserved(view: Situation, plot: Plot, firer: FightContext): Rolling<boolean>;
  landingOf(view: Situation, plot: Plot, shot: Shot): Landing;
  /** The units that planned fire came down on. */
  underFire(view: Situation, landing: Landing, firer: FightContext): Rolling<FightContext[]>;

  /** Makes sure, as time runs out, that each objective has its true holder. */
  settleObjectives(run: Transaction): Rolling<void>;
}
