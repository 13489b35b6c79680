import { type Placed, placedUnits, standing } from '../../battle/movement/ground';
import { isStuckIn } from '../../battle/movement/routes';
import {
  type Posture,
  abilitiesOf,
  rangeOf,
  refuseDeed,
  refuseKind,
} from '../../battle/orders/legality';
import type { BattleView } from '../../battle/state/state';
import { FACINGS, arcOf } from '../../grid/facing';
import { type Square, distance } from '../../grid/square';
import type { AttackDeed, Deed, DeedKind, Order } from '../../rules/schema/order';

export type AttackKind = AttackDeed['kind'];

/** A legal attack: where the unit would stand, and what it would do to whom. */
export interface Opening {
  posture: Posture;
  kind: AttackKind;
  target: Placed;
}

function isAttack(kind: DeedKind): kind is AttackKind {
  return kind !== 'plan' && kind !== 'rally';
}

export function attackKindsOf(view: BattleView, unit: Placed): AttackKind[] {
  return abilitiesOf(view, unit).filter(isAttack);
}

export function enemiesOf(view: BattleView, { side }: Pick<Placed, 'side'>): Placed[] {
  return placedUnits(view).filter((other) => other.side !== side);
}

/**
 * Every attack that a unit can make from some squares. The engine judges each one; range and arc
 * only spare it the hopeless ones.
 */
export function openingsOf(view: BattleView, unit: Placed, squares: readonly Square[]): Opening[] {
  const openings: Opening[] = [];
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
          const posture = { unit: standing(unit, square, facing), origin, withdrew };
          if (!refuseDeed(view, posture, deed)) openings.push({ posture, kind, target });
        }
      }
    }
  }
  return openings;
}

export function stayingPut(unit: Placed): Posture {
  return { unit, origin: unit.at, withdrew: false };
}

export function canRally(view: BattleView, unit: Placed): boolean {
  return unit.markers.length > 0 && refuseKind(view, stayingPut(unit), 'rally') === null;
}

export function orderFor({ unit, origin }: Posture, deed?: Deed): Order {
  return {
    unit: unit.id,
    ...(unit.at !== origin && { to: unit.at }),
    facing: unit.facing,
    ...(deed && { deed }),
  };
}
