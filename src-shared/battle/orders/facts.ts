import { gridOf } from '../../grid/grid';
import type { Square } from '../../grid/square';
import type { AttackAction, Order } from '../../rules/schema/order';
import { ATTACK_MADE, ATTACK_RULES } from '../../rules/schema/unitType';
import { contextOf, type Facts, type FightContext } from '../fighting/context';
import type { Engagement } from '../fighting/engagement';
import {
  arcOf,
  hostOf,
  placedUnit,
  terrainAt,
  unitsAt,
  unitsBeside,
  type Placed,
} from '../movement/ground';
import type { Plot, Situation } from '../state/state';
import { isJoiner, typeOf } from '../state/units';
import { shootingValue, type PlannedPosition } from './legality';

type Ticked = Order['ticked'];

/** A friend directly ahead is no support. With no facing, every adjacent friend is beside. */
function countNeighbours(
  view: Situation,
  unit: Placed,
  beside: Placed[],
  sharing: Placed[],
): Facts['neighbours'] {
  const counts = { friendsBeside: 0, friendsBehind: 0, friendsWith: 0, enemiesAdjacent: 0 };
  const grid = gridOf(view.board);
  const { facing } = view.ruleset.movement;
  for (const other of sharing) if (!isJoiner(view, other)) counts.friendsWith++;
  for (const other of beside) {
    if (hostOf(view, other)) continue;
    if (other.side !== unit.side) counts.enemiesAdjacent++;
    else if (facing && grid.step(unit.at, grid.opposite(unit.facing)) === other.at)
      counts.friendsBehind++;
    else if (!facing || grid.step(unit.at, unit.facing) !== other.at) counts.friendsBeside++;
  }
  return counts;
}

export function contextOnBoard(
  view: Situation,
  unit: Placed,
  facts: Partial<Pick<Facts, 'struckIn' | 'away'>> = {},
  ticked: Ticked = [],
): FightContext {
  const beside = unitsBeside(view, unit);
  const sharing = unitsAt(view, unit.at).filter(
    ({ id, side }) => id !== unit.id && side === unit.side,
  );
  const friendTraits: string[] = [];
  for (const other of sharing.length > 0 ? [...beside, ...sharing] : beside) {
    if (other.side === unit.side) friendTraits.push(...typeOf(view, other).traits);
  }
  const context = contextOf(view, unit, facts);
  context.terrain = terrainAt(view, unit.at);
  context.friendTraits = friendTraits;
  if (beside.length + sharing.length > 0)
    context.neighbours = countNeighbours(view, unit, beside, sharing);
  if (ticked.length > 0)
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
    struckIn: arcOf(view, unit, square),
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
