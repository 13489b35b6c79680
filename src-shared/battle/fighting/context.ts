import type { Arc, Facing } from '../../grid/facing';
import type { Tactics } from '../../rules/schema/party';
import type { Terrain } from '../../rules/schema/ruleset';
import type { Side } from '../../rules/schema/side';
import type { NeighbourCount } from '../../rules/schema/values';
import { type Force } from '../state/command';
import { forceName } from '../state/forces';
import type { Situation, Unit } from '../state/state';
import { levelOf, typeOf } from '../state/units';

/** What the battlefield says about a unit in a fight. */
export interface Facts {
  terrain: Terrain | null;
  struckIn: Arc;
  /** The steps that it took before it struck. */
  moved: number;
  /** The traits of the friendly units next to it. */
  friendTraits: () => readonly string[];
  /** Counts those round it, which few rules ask for. An umpire gives the counts in `values`. */
  neighbours: (which: NeighbourCount) => number;
  /** Ids of the modifiers ticked by hand. */
  ticked: readonly string[];
  /** The way that it would fall back. */
  away: Facing | null;
  /** Its party's choices for a one-roll round. */
  tactics?: Tactics | undefined;
  /** An umpire's figures, in place of its type's. */
  melee?: number | undefined;
  morale?: number | undefined;
  /** Likewise for anything else that a formula reads, by its id. */
  values?: Readonly<Record<string, number>> | undefined;
}

/** One combatant in a fight: who it is, and the facts. */
export interface FightContext extends Facts {
  /** `null` for off-board fire, and for bare numbers. */
  unit: Unit | null;
  name: string;
  side: Side;
  level: number | null;
  traits: readonly string[];
  markers: readonly string[];
  /** With no unit, the command that it stands for. */
  command?: string | null | undefined;
}

const ALONE = (): number => 0;

const NONE: readonly string[] = [];

const FRIENDLESS = (): readonly string[] => NONE;

/** Field by field, because the computer asks millions of times and spreading `facts` is slow. */
function contextWith(
  facts: Partial<Facts>,
  { unit, name, side, level, traits, markers }: Omit<FightContext, keyof Facts>,
): FightContext & Record<keyof Facts, unknown> {
  const { terrain = null, struckIn = 'front', moved = 0, away = null } = facts;
  const {
    friendTraits = FRIENDLESS,
    neighbours = ALONE,
    ticked = NONE,
    tactics,
    melee,
    morale,
    values,
  } = facts;
  return {
    unit,
    name,
    side,
    level,
    traits,
    markers,
    terrain,
    struckIn,
    moved,
    friendTraits,
    neighbours,
    ticked,
    away,
    tactics,
    melee,
    morale,
    values,
  };
}

export function contextOf(view: Situation, unit: Unit, facts: Partial<Facts> = {}): FightContext {
  const { name, side, markers } = unit;
  const { traits } = typeOf(view, unit);
  return contextWith(facts, { unit, name, side, level: levelOf(view, unit), traits, markers });
}

export const OFF_BOARD_FIRE = 'Off-board fire';

export const BARE_NAMES = { attacker: 'The attacker', defender: 'The defender' };

/** A combatant that is no unit, and so takes no harm. */
export function bareContext(name: string, side: Side, facts: Partial<Facts> = {}): FightContext {
  return contextWith(facts, { unit: null, name, side, level: null, traits: NONE, markers: NONE });
}

export function offBoardContext(side: Side): FightContext {
  return bareContext(OFF_BOARD_FIRE, side);
}

export function forceContext(view: Situation, force: Force): FightContext {
  const context = bareContext(forceName(view, force), force.side ?? 0);
  context.command = force.command;
  return context;
}
