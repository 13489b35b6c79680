import { arcFrom, arcOf, bearing, opposite } from '../../grid/facing';
import type { Square } from '../../grid/square';
import type { AttackAction, Order } from '../../rules/schema/order';
import { type Facts, type FightContext, contextOf, offBoardContext } from '../fighting/context';
import type { Engagement } from '../fighting/engagement';
import { type Placed, placedUnit, terrainAt, unitsBeside } from '../movement/ground';
import type { Plot, Situation } from '../state/state';
import { typeOf } from '../state/units';
import { type PlannedPosition, shootingValue } from './legality';

type Ticked = Order['ticked'];

export function contextOnBoard(
  view: Situation,
  unit: Placed,
  facts: Partial<Facts> = {},
  ticked: Ticked = [],
): FightContext {
  const friends = unitsBeside(view, unit).filter(({ side }) => side === unit.side);
  return contextOf(view, unit, {
    terrain: terrainAt(view, unit.at),
    friendTraits: friends.flatMap((friend) => typeOf(view, friend).traits),
    ticked: ticked.filter((tick) => tick.unit === unit.id).map(({ modifier }) => modifier),
    ...facts,
  });
}

function attackedFrom(unit: Placed, square: Square): Pick<Facts, 'struckIn' | 'away'> {
  return {
    struckIn: arcOf(unit.at, unit.facing, square),
    away: bearing(square, unit.at, opposite(unit.facing)),
  };
}

export function engagementOf(
  view: Situation,
  { unit, origin }: PlannedPosition,
  deed: AttackAction,
  ticked?: Ticked,
  tactics: Order['tactics'] = [],
): Engagement {
  const target = placedUnit(view, deed.target);
  const struck = attackedFrom(target, unit.at);
  // A unit that watched its enemy come is not caught in the flank by a step to the side.
  if (deed.kind === 'melee' && arcOf(target.at, target.facing, origin) === 'front') {
    struck.struckIn = 'front';
  }
  const own = { ...attackedFrom(unit, target.at), moved: origin !== unit.at };
  const context = (one: Placed, facts: Partial<Facts>): FightContext => {
    const chosen = tactics.find((choices) => choices.unit === one.id);
    return contextOnBoard(view, one, chosen ? { ...facts, tactics: chosen } : facts, ticked);
  };
  const combatants = {
    attacker: context(unit, own),
    defender: context(target, struck),
  };
  switch (deed.kind) {
    case 'melee':
      return { attack: 'melee', value: typeOf(view, unit).melee, ...combatants };
    case 'shoot':
      return { attack: 'shooting', value: shootingValue(view, unit, target.at), ...combatants };
    case 'bombard':
      return { attack: 'bombardment', value: typeOf(view, unit).bombard, ...combatants };
  }
}

export function firerOf(view: Situation, { source, side }: Plot): FightContext {
  if (source.kind === 'offBoard') return offBoardContext(side);
  return contextOnBoard(view, placedUnit(view, source.unit));
}

/** Planned fire coming down on a unit, friend or foe. */
export function barrageOn(view: Situation, plot: Plot, target: Placed): Engagement {
  const { source } = plot;
  const { edge } = view.setting.sides[plot.side];
  const [value, struck] =
    source.kind === 'gun'
      ? [typeOf(view, placedUnit(view, source.unit)).bombard, attackedFrom(target, source.at)]
      : [source.dice, { struckIn: arcFrom(target.facing, edge), away: opposite(edge) }];
  const defender = contextOnBoard(view, target, struck);
  return { attack: 'plannedFire', value, attacker: firerOf(view, plot), defender };
}
