import { type Placed, movedTo, placedUnits } from '../../battle/movement/ground';
import { isStuckIn } from '../../battle/movement/routes';
import {
  type PlannedPosition,
  abilitiesOf,
  rangeOf,
  refuseKind,
  refuseUnitAction,
} from '../../battle/orders/legality';
import type { Situation } from '../../battle/state/state';
import { FACINGS, arcOf } from '../../grid/facing';
import { type Square, distance } from '../../grid/square';
import type { AttackAction, Order, UnitAction, UnitActionKind } from '../../rules/schema/order';

export type AttackKind = AttackAction['kind'];

/** A legal attack: where the unit would stand, and what it would do to whom. */
export interface AttackOption {
  position: PlannedPosition;
  kind: AttackKind;
  target: Placed;
}

function isAttack(kind: UnitActionKind): kind is AttackKind {
  return kind !== 'plan' && kind !== 'rally';
}

export function attackKindsOf(view: Situation, unit: Placed): AttackKind[] {
  return abilitiesOf(view, unit).filter(isAttack);
}

export function enemiesOf(view: Situation, { side }: Pick<Placed, 'side'>): Placed[] {
  return placedUnits(view).filter((other) => other.side !== side);
}

/**
 * Every attack that a unit can make from some squares. The engine judges each one; range and arc
 * only spare it the hopeless ones.
 */
export function attackOptionsOf(
  view: Situation,
  unit: Placed,
  squares: readonly Square[],
): AttackOption[] {
  const attackOptions: AttackOption[] = [];
  const origin = unit.at;
  const stuck = isStuckIn(view, unit);
  const stride = Math.max(...squares.map((square) => distance(origin, square)));
  const enemies = enemiesOf(view, unit);
  for (const kind of attackKindsOf(view, unit)) {
    const range = rangeOf(view, unit, kind);
    for (const target of enemies) {
      if (distance(origin, target.at) > range + stride) continue;
      const deed = { kind, target: target.id };
      for (const square of squares) {
        if (distance(square, target.at) > range) continue;
        for (const facing of FACINGS) {
          if (arcOf(square, facing, target.at) !== 'front') continue;
          const withdrew = stuck && square !== origin;
          const position = { unit: movedTo(unit, square, facing), origin, withdrew };
          if (!refuseUnitAction(view, position, deed))
            attackOptions.push({ position, kind, target });
        }
      }
    }
  }
  return attackOptions;
}

export function stayingPut(unit: Placed): PlannedPosition {
  return { unit, origin: unit.at, withdrew: false };
}

export function canRally(view: Situation, unit: Placed): boolean {
  return unit.markers.length > 0 && refuseKind(view, stayingPut(unit), 'rally') === null;
}

export function orderFor({ unit, origin }: PlannedPosition, deed?: UnitAction): Order {
  return {
    unit: unit.id,
    ...(unit.at !== origin && { to: unit.at }),
    facing: unit.facing,
    ...(deed && { deed }),
  };
}
