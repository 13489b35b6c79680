import { gridOf } from '../../grid/grid';
import type { Square } from '../../grid/square';
import { attackLimitOf } from '../../rules/schema/movement';
import { UNIT_ACTIONS, type UnitAction, type UnitActionKind } from '../../rules/schema/order';
import { canShoot } from '../../rules/schema/party';
import { membersFight, type Marker } from '../../rules/schema/ruleset';
import { counted } from '../../util/words';
import { hasRally, needsRally } from '../fighting/rally';
import {
  arcOf,
  enemyAhead,
  enemyBeside,
  findPlaced,
  hostOf,
  placedUnit,
  placedUnits,
  sightBlockers,
  type Placed,
} from '../movement/ground';
import { canLeaveFrom, isAtExit } from '../movement/routes';
import { barTo } from '../sequences/bars';
import type { Situation, Unit } from '../state/state';
import { markersOf, typeOf } from '../state/units';

/** Why a unit cannot do something. `blockers` are the squares that stop its line of sight. */
export interface Refusal {
  reason: string;
  blockers?: Square[];
}

/** A unit where it will stand when it acts, and how it came there. */
export interface PlannedPosition {
  unit: Placed;
  /** Where it began to move: in this activation, or in an earlier stage or move of the same turn. */
  origin: Square;
  /** It moved away from an enemy that was facing it, and so cannot attack. */
  withdrew: boolean;
}

function isAble(view: Situation, unit: Unit, kind: UnitActionKind): boolean {
  const { melee, shooting, bombard, move, traits } = typeOf(view, unit);
  const { plannedFire } = view.ruleset;
  if (unit.dummy) return false;
  switch (kind) {
    case 'melee':
      return melee > 0;
    case 'shoot':
      return shooting > 0;
    case 'bombard':
      return bombard > 0;
    case 'plan':
      return bombard > 0 && plannedFire !== null && traits.includes(plannedFire.trait);
    case 'rally':
      return hasRally(view.ruleset);
    case 'leave':
      return move > 0 && view.setting.sides[unit.side].exit !== undefined;
  }
}

/** The actions that a unit's type can ever do. */
export function abilitiesOf(view: Situation, unit: Unit): UnitActionKind[] {
  return UNIT_ACTIONS.filter((kind) => isAble(view, unit, kind));
}

export function rangeOf(view: Situation, unit: Unit, kind: UnitActionKind): number {
  if (kind === 'melee') return 1;
  if (kind === 'rally' || kind === 'leave') return 0;
  const { shootingRange, bombardRange } = typeOf(view, unit);
  return kind === 'shoot' ? shootingRange : bombardRange;
}

export function shootingValue(view: Situation, unit: Placed, at: Square): number {
  const { shooting, longShot } = typeOf(view, unit);
  const isLong = longShot && gridOf(view.board).range(unit.at, at) > longShot.beyond;
  return isLong ? longShot.shooting : shooting;
}

function lacksMissiles(view: Situation, unit: Unit, kind: UnitActionKind): boolean {
  if (!unit.party || canShoot(unit.party)) return false;
  const attack = kind === 'shoot' ? 'shooting' : 'bombardment';
  return membersFight(view.ruleset, typeOf(view, unit), attack);
}

/** The furthest from its starting square that a unit can be, and still do this. */
export function moveLimitFor(
  view: Situation,
  unit: Unit,
  kind: Exclude<UnitActionKind, 'leave'>,
): number {
  if (kind === 'plan' || kind === 'rally') return 0;
  return attackLimitOf(view.ruleset.movement, kind, typeOf(view, unit).attackLimits);
}

function markerAgainst(view: Situation, unit: Unit, kind: UnitActionKind): Marker | undefined {
  return markersOf(view, unit).find(({ forbids }) => forbids.includes(kind));
}

/** Why the unit cannot do this kind of action at all, whatever the target. */
export function refuseKind(
  view: Situation,
  position: PlannedPosition,
  kind: UnitActionKind,
): Refusal | null {
  const { unit, origin, withdrew } = position;
  if (!isAble(view, unit, kind)) return { reason: 'It has no means to do that' };
  const forbidding = unit.markers.length > 0 && markerAgainst(view, unit, kind);
  if (forbidding) return { reason: `It cannot while ${forbidding.name}` };
  if (kind === 'leave')
    return isAtExit(view, unit, unit.at)
      ? null
      : { reason: 'It is not on an edge that it may leave by' };
  const limit = moveLimitFor(view, unit, kind);
  if (withdrew && limit > 0) return { reason: 'A unit that withdraws cannot attack' };
  if (origin !== unit.at && limit < Infinity) {
    const grid = gridOf(view.board);
    if (limit === 0) return { reason: 'It cannot do that after moving' };
    if (grid.range(origin, unit.at) > limit)
      return {
        reason: `It cannot do that after moving more than ${counted(limit, ...grid.words)}`,
      };
  }
  if (kind === 'rally') {
    if (!needsRally(view, unit)) return { reason: 'It needs no rally' };
    return enemyBeside(view, unit) ? { reason: 'It cannot rally with an enemy adjacent' } : null;
  }
  if (kind !== 'melee' && lacksMissiles(view, unit, kind)) {
    return { reason: 'No member has a ranged attack or a spell left' };
  }
  if (kind !== 'melee' && enemyAhead(view, unit)) {
    return {
      reason: view.ruleset.movement.facing ? 'An enemy is directly ahead' : 'An enemy is adjacent',
    };
  }
  if (kind === 'plan' && view.turn >= view.setting.turnLimit) {
    return { reason: 'The battle ends before it would land' };
  }
  return null;
}

function refuseAim(
  view: Situation,
  unit: Placed,
  kind: UnitActionKind,
  at: Square,
): Refusal | null {
  const range = rangeOf(view, unit, kind);
  const grid = gridOf(view.board);
  const away = grid.range(unit.at, at);
  if (away > range)
    return { reason: `Out of range: ${away} ${grid.words[1]} away, and it reaches ${range}` };
  if (away === 0 && !view.ruleset.movement.facing)
    return { reason: `That is its own ${grid.words[0]}` };
  if (away === 0 || arcOf(view, unit, at) !== 'front') {
    return { reason: 'Outside its front arc' };
  }
  if (kind === 'plan') return null;
  if (kind === 'shoot' && shootingValue(view, unit, at) === 0) {
    return { reason: 'It has no dice at that range' };
  }
  const blockers = sightBlockers(view, unit, at);
  if (blockers.length === 0) return null;
  return { reason: `No line of sight: blocked at ${blockers.join(' and ')}`, blockers };
}

function refuseTarget(view: Situation, unit: Placed, deed: UnitAction): Refusal | null {
  if (deed.kind === 'rally' || deed.kind === 'leave') return null;
  if (deed.kind === 'plan') {
    const grid = gridOf(view.board);
    if (!grid.has(deed.square)) return { reason: `That ${grid.words[0]} is off the board` };
    return refuseAim(view, unit, deed.kind, deed.square);
  }
  const target = findPlaced(view, deed.target);
  if (!target) return { reason: 'The target is not on the board' };
  if (target.side === unit.side) return { reason: 'The target is a friend' };
  if (target.concealed) return { reason: 'The target has not been seen' };
  const host = hostOf(view, target);
  if (host) return { reason: `The target is sheltered by ${host.name}` };
  if (deed.kind !== 'melee') return refuseAim(view, unit, deed.kind, target.at);
  const grid = gridOf(view.board);
  if (!view.ruleset.movement.facing)
    return grid.distance(unit.at, target.at) === 1
      ? null
      : { reason: 'The target is not adjacent' };
  return grid.step(unit.at, unit.facing) === target.at
    ? null
    : { reason: 'The target is not directly ahead' };
}

export function refuseUnitAction(
  view: Situation,
  position: PlannedPosition,
  deed: UnitAction,
): Refusal | null {
  return refuseKind(view, position, deed.kind) ?? refuseTarget(view, position.unit, deed);
}

/** The squares in a unit's front arc, out to its range for an action. */
export function fieldOfFire(view: Situation, unit: Placed, kind: UnitActionKind): Square[] {
  const range = rangeOf(view, unit, kind);
  const grid = gridOf(view.board);
  return grid.all.filter(
    (square) =>
      square !== unit.at &&
      grid.range(unit.at, square) <= range &&
      arcOf(view, unit, square) === 'front',
  );
}

function unitActionsOfKind(view: Situation, unit: Placed, kind: UnitActionKind): UnitAction[] {
  if (kind === 'rally' || kind === 'leave') return [{ kind }];
  if (kind === 'plan') return fieldOfFire(view, unit, kind).map((square) => ({ kind, square }));
  const range = rangeOf(view, unit, kind);
  const grid = gridOf(view.board);
  return placedUnits(view)
    .filter((other) => other.side !== unit.side && grid.distance(unit.at, other.at) <= range)
    .map((other) => ({ kind, target: other.id }))
    .filter((deed) => refuseTarget(view, unit, deed) === null);
}

export function legalUnitActions(view: Situation, position: PlannedPosition): UnitAction[] {
  return abilitiesOf(view, position.unit)
    .filter(
      (kind) => (refuseKind(view, position, kind) ?? barTo(view, position.unit, kind)) === null,
    )
    .filter(
      (kind) =>
        kind !== 'leave' ||
        canLeaveFrom(view, placedUnit(view, position.unit.id), position.unit.at),
    )
    .flatMap((kind) => unitActionsOfKind(view, position.unit, kind));
}
