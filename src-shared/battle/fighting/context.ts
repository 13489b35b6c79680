import type { Arc, Facing } from '../../grid/facing';
import type { Tactics } from '../../rules/schema/party';
import type { Terrain } from '../../rules/schema/ruleset';
import type { Side } from '../../rules/schema/side';
import type { Situation, Unit } from '../state/state';
import { levelOf, typeOf } from '../state/units';

/** What the table says about a unit in a fight. A board works these out; an umpire could tick them. */
export interface Facts {
  terrain: Terrain | null;
  struckIn: Arc;
  moved: boolean;
  /** The traits of the friendly units next to it. */
  friendTraits: readonly string[];
  /** Ids of the modifiers ticked by hand. */
  ticked: readonly string[];
  /** The way that it would fall back. */
  away: Facing | null;
  /** Its party's choices for a one-roll round. */
  tactics?: Tactics | undefined;
  /** An umpire's figures, in place of its type's. */
  melee?: number | undefined;
  morale?: number | undefined;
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
}

const NO_FACTS: Facts = {
  terrain: null,
  struckIn: 'front',
  moved: false,
  friendTraits: [],
  ticked: [],
  away: null,
};

export function contextOf(view: Situation, unit: Unit, facts: Partial<Facts> = {}): FightContext {
  // Spreading here made a playtest a fifth slower.
  return Object.assign({}, NO_FACTS, facts, {
    unit,
    name: unit.name,
    side: unit.side,
    level: levelOf(view, unit),
    traits: typeOf(view, unit).traits,
    markers: unit.markers,
  });
}

export const OFF_BOARD_FIRE = 'Off-board fire';

export const BARE_NAMES = { attacker: 'The attacker', defender: 'The defender' };

/** A combatant that is no unit, and so takes no harm. */
export function bareContext(name: string, side: Side, facts: Partial<Facts> = {}): FightContext {
  return { ...NO_FACTS, ...facts, unit: null, name, side, level: null, traits: [], markers: [] };
}

export function offBoardContext(side: Side): FightContext {
  return bareContext(OFF_BOARD_FIRE, side);
}
