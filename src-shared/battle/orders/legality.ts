import { arcOf } from '../../grid/facing';
import { type Square, allSquares, distance, isOnBoard } from '../../grid/square';
import { UNIT_ACTIONS, type UnitAction, type UnitActionKind } from '../../rules/schema/order';
import { canShoot } from '../../rules/schema/party';
import { tableFor } from '../../rules/schema/ruleset';
import {
  type Placed,
  enemyAhead,
  isPlaced,
  placedUnits,
  sightBlockers,
  unitsBeside,
} from '../movement/ground';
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
  /** Where it began its activation. */
  origin: Square;
  /** It left the front of an enemy, and so cannot attack. */
  withdrew: boolean;
}

/** The actions that a unit's type can ever do. */
export function abilitiesOf(view: Situation, unit: Unit): UnitActionKind[] {
  const type = typeOf(view, unit);
  const { plannedFire, markers } = view.ruleset;
  const able: Record<UnitActionKind, boolean> = {
    melee: type.melee > 0,
    shoot: type.shooting > 0,
    bombard: type.bombard > 0,
    plan: type.bombard > 0 && plannedFire !== null && type.traits.includes(plannedFire.trait),
    rally: markers.some(({ clears }) => clears === 'rally'),
  };
  return UNIT_ACTIONS.filter((kind) => able[kind]);
}

export function rangeOf(view: Situation, unit: Unit, kind: UnitActionKind): number {
  const { shootingRange, bombardRange } = typeOf(view, unit);
  return { melee: 1, shoot: shootingRange, bombard: bombardRange, plan: bombardRange, rally: 0 }[
    kind
  ];
}

export function shootingValue(view: Situation, unit: Placed, at: Square): number {
  const { shooting, longShot } = typeOf(view, unit);
  return longShot && distance(unit.at, at) > longShot.beyond ? longShot.shooting : shooting;
}

function lacksMissiles(view: Situation, unit: Unit, kind: UnitActionKind): boolean {
  if (!unit.party || canShoot(unit.party)) return false;
  const attack = kind === 'shoot' ? 'shooting' : 'bombardment';
  return tableFor(view.ruleset, typeOf(view, unit), attack).mechanic === 'oneRoll';
}

/** Why the unit cannot do this kind of action at all, whatever the target. */
export function refuseKind(
  view: Situation,
  position: PlannedPosition,
  kind: UnitActionKind,
): Refusal | null {
  const { unit, origin, withdrew } = position;
  if (!abilitiesOf(view, unit).includes(kind)) return { reason: 'It has no means to do that' };
  const markers = markersOf(view, unit);
  const forbidding = markers.find(({ forbids }) => forbids.includes(kind));
  if (forbidding) return { reason: `It cannot while ${forbidding.name}` };
  if (kind === 'melee' || kind === 'shoot') {
    if (withdrew) return { reason: 'A unit that withdraws cannot attack' };
  } else if (origin !== unit.at) {
    return { reason: 'It cannot do that after moving' };
  }
  if (kind === 'rally') {
    if (!markers.some(({ clears }) => clears === 'rally')) return { reason: 'It needs no rally' };
    const pressed = unitsBeside(view, unit).some(({ side }) => side !== unit.side);
    return pressed ? { reason: 'It cannot rally with an enemy adjacent' } : null;
  }
  if (kind !== 'melee' && lacksMissiles(view, unit, kind)) {
    return { reason: 'No member has a ranged attack or a spell left' };
  }
  if (kind !== 'melee' && enemyAhead(view, unit)) return { reason: 'An enemy is directly ahead' };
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
  const away = distance(unit.at, at);
  if (away > range)
    return { reason: `Out of range: ${away} squares away, and it reaches ${range}` };
  if (away === 0 || arcOf(unit.at, unit.facing, at) !== 'front') {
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
  if (deed.kind === 'rally') return null;
  if (deed.kind === 'plan') {
    if (!isOnBoard(view.board, deed.square)) return { reason: 'That square is off the board' };
    return refuseAim(view, unit, deed.kind, deed.square);
  }
  const target = Object.hasOwn(view.units, deed.target) ? view.units[deed.target] : undefined;
  if (!target || !isPlaced(target)) return { reason: 'The target is not on the board' };
  if (target.side === unit.side) return { reason: 'The target is a friend' };
  if (deed.kind !== 'melee') return refuseAim(view, unit, deed.kind, target.at);
  return enemyAhead(view, unit) === target ? null : { reason: 'The target is not directly ahead' };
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
  return allSquares(view.board).filter(
    (square) =>
      square !== unit.at &&
      distance(unit.at, square) <= range &&
      arcOf(unit.at, unit.facing, square) === 'front',
  );
}

function unitActionsOfKind(view: Situation, unit: Placed, kind: UnitActionKind): UnitAction[] {
  if (kind === 'rally') return [{ kind }];
  if (kind === 'plan') return fieldOfFire(view, unit, kind).map((square) => ({ kind, square }));
  const range = rangeOf(view, unit, kind);
  return placedUnits(view)
    .filter((other) => other.side !== unit.side && distance(unit.at, other.at) <= range)
    .map((other) => ({ kind, target: other.id }))
    .filter((deed) => refuseTarget(view, unit, deed) === null);
}

export function legalUnitActions(view: Situation, position: PlannedPosition): UnitAction[] {
  return abilitiesOf(view, position.unit)
    .filter((kind) => refuseKind(view, position, kind) === null)
    .flatMap((kind) => unitActionsOfKind(view, position.unit, kind));
}
