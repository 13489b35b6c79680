import type { Facing } from '../../grid/facing';
import { gridOf } from '../../grid/grid';
import type { Square } from '../../grid/square';
import { allowsSharing } from '../../rules/schema/movement';
import type { AttackAction, Order } from '../../rules/schema/order';
import { ATTACK_MADE, ATTACK_RULES } from '../../rules/schema/unitType';
import type { NeighbourCount } from '../../rules/schema/values';
import { contextOf, type Facts, type FightContext } from '../fighting/context';
import type { Engagement } from '../fighting/engagement';
import {
  arcOf,
  hostOf,
  placedUnit,
  terrainUnder,
  unitsAt,
  unitsBeside,
  type Placed,
} from '../movement/ground';
import type { Plot, Situation } from '../state/state';
import { frontOf, isBareBase, isJoiner, typeOf } from '../state/units';
import { shootingValue, type PlannedPosition } from './legality';

type Ticked = Order['ticked'];

/** A friend directly ahead is no support. With no facing, every adjacent friend is beside. */
function countNeighbours(view: Situation, unit: Placed, which: NeighbourCount): number {
  if (which === 'friendsWith')
    return friendsWith(view, unit).filter((one) => !isJoiner(view, one) && !isBareBase(one)).length;
  const grid = gridOf(view.board);
  const isAt = (other: Placed, facing: Facing): boolean =>
    view.ruleset.movement.facing && grid.step(unit.at, facing) === other.at;
  const countedAs = (other: Placed): NeighbourCount | null => {
    if (other.side !== unit.side) return 'enemiesAdjacent';
    if (isAt(other, unit.facing)) return null;
    return isAt(other, grid.opposite(unit.facing)) ? 'friendsBehind' : 'friendsBeside';
  };
  return unitsBeside(view, unit).filter(
    (other) => !isBareBase(other) && !hostOf(view, other) && countedAs(other) === which,
  ).length;
}

function friendsWith(view: Situation, unit: Placed): Placed[] {
  return unitsAt(view, unit.at).filter(({ id, side }) => id !== unit.id && side === unit.side);
}

function friendTraitsOf(view: Situation, unit: Placed): readonly string[] {
  const near = unitsBeside(view, unit);
  if (allowsSharing(view.ruleset.movement)) near.push(...friendsWith(view, unit));
  const traits: string[] = [];
  for (const other of near)
    if (other.side === unit.side) traits.push(...typeOf(view, other).traits);
  return traits;
}

export function contextOnBoard(
  view: Situation,
  unit: Placed,
  facts: Partial<Pick<Facts, 'struckIn' | 'away'>> = {},
  ticked?: Ticked,
): FightContext {
  const context = contextOf(view, unit, facts);
  context.terrain = terrainUnder(view, unit.at);
  context.friendTraits = () => friendTraitsOf(view, unit);
  context.neighbours = (which) => countNeighbours(view, unit, which);
  if (ticked)
    context.ticked = ticked.filter((tick) => tick.unit === unit.id).map(({ modifier }) => modifier);
  return context;
}

export function attackedFrom(
  view: Situation,
  unit: Placed,
  square: Square,
): Pick<Facts, 'struckIn' | 'away'> {
  const grid = gridOf(view.board);
  return {
    struckIn: arcOf(view, unit, square),
    away: grid.bearing(square, unit.at, grid.opposite(frontOf(view, unit))),
  };
}

function tacticsOf({ id }: Placed, all: Order['tactics']): Facts['tactics'] {
  return all?.find(({ unit }) => unit === id);
}

export function engagementOf(
  view: Situation,
  { unit, origin }: PlannedPosition,
  deed: AttackAction,
  ticked?: Ticked,
  tactics?: Order['tactics'],
): Engagement {
  const target = placedUnit(view, deed.target);
  const attacker = contextOnBoard(view, unit, attackedFrom(view, unit, target.at), ticked);
  const defender = contextOnBoard(view, target, attackedFrom(view, target, unit.at), ticked);
  if (tactics) {
    attacker.tactics = tacticsOf(unit, tactics);
    defender.tactics = tacticsOf(target, tactics);
  }
  const grid = gridOf(view.board);
  attacker.moved = grid.range(origin, unit.at);
  // A unit that watched its enemy come is not caught in the flank by a step to the side.
  if (deed.kind === 'melee' && arcOf(view, target, origin) === 'front') {
    defender.struckIn = 'front';
  }
  const attack = ATTACK_MADE[deed.kind];
  const value =
    attack === 'shooting'
      ? shootingValue(view, unit, target.at)
      : typeOf(view, unit)[ATTACK_RULES[attack].value];
  return { attack, value, attacker, defender, range: grid.range(unit.at, target.at) };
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
  const struckIn = view.ruleset.movement.facing ? grid.arcFrom(target.facing, edge) : 'front';
  const facts = { struckIn, away: grid.facingFrom(edge) };
  return contextOnBoard(view, target, facts);
}
