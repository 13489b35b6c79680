import { gridOf } from '../../grid/grid';
import type { Square } from '../../grid/square';
import type { AttackAction, Order } from '../../rules/schema/order';
import { ATTACK_MADE, ATTACK_RULES } from '../../rules/schema/unitType';
import { contextOf, type Facts, type FightContext } from '../fighting/context';
import type { Engagement } from '../fighting/engagement';
import { placedUnit, terrainAt, unitsBeside, type Placed } from '../movement/ground';
import type { Plot, Situation } from '../state/state';
import { typeOf } from '../state/units';
import { shootingValue, type PlannedPosition } from './legality';

type Ticked = Order['ticked'];

export function contextOnBoard(
  view: Situation,
  unit: Placed,
  facts: Partial<Pick<Facts, 'struckIn' | 'away'>> = {},
  ticked: Ticked = [],
): FightContext {
  const friendTraits: string[] = [];
  for (const other of unitsBeside(view, unit)) {
    if (other.side === unit.side) friendTraits.push(...typeOf(view, other).traits);
  }
  const context = contextOf(view, unit, facts);
  context.terrain = terrainAt(view, unit.at);
  context.friendTraits = friendTraits;
  context.ticked = ticked.filter((tick) => tick.unit === unit.id).map(({ modifier }) => modifier);
  return context;
}

function attackedFrom(
  view: Situation,
  unit: Placed,
  square: Square,
): Pick<Facts, 'struckIn' | 'away'> {
  const grid = gridOf(view.board);
  return {
    struckIn: grid.arcOf(unit.at, unit.facing, square),
    away: grid.bearing(square, unit.at, grid.opposite(unit.facing)),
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
  const facing = (one: Placed, foe: Placed): FightContext => {
    const context = contextOnBoard(view, one, attackedFrom(view, one, foe.at), ticked);
    context.tactics = tactics.find((choices) => choices.unit === one.id);
    return context;
  };
  const attacker = facing(unit, target);
  const defender = facing(target, unit);
  const grid = gridOf(view.board);
  attacker.moved = grid.distance(origin, unit.at);
  // A unit that watched its enemy come is not caught in the flank by a step to the side.
  if (deed.kind === 'melee' && grid.arcOf(target.at, target.facing, origin) === 'front') {
    defender.struckIn = 'front';
  }
  const attack = ATTACK_MADE[deed.kind];
  const value =
    attack === 'shooting'
      ? shootingValue(view, unit, target.at)
      : typeOf(view, unit)[ATTACK_RULES[attack].value];
  return { attack, value, attacker, defender, range: grid.distance(unit.at, target.at) };
}

/** A unit as it stands to the planned fire that comes down on it. */
export function contextUnderFire(
  view: Situation,
  { source, side }: Plot,
  target: Placed,
): FightContext {
  if (source.kind === 'gun' && source.at) {
    return contextOnBoard(view, target, attackedFrom(view, target, source.at));
  }
  const grid = gridOf(view.board);
  const { edge } = view.setting.sides[side];
  const facts = { struckIn: grid.arcFrom(target.facing, edge), away: grid.facingFrom(edge) };
  return contextOnBoard(view, target, facts);
}
