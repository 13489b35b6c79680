import { isPlaced } from '../battle/movement/ground';
import { routesOf } from '../battle/movement/routes';
import { declaredOrders } from '../battle/sequences/phased';
import type { Declaration } from '../battle/state/sequence';
import type { Situation } from '../battle/state/state';
import { unitById } from '../battle/state/units';
import type { Facing } from '../grid/facing';
import type { Square } from '../grid/square';
import type { UnitActionKind } from '../rules/schema/order';
import type { Side } from '../rules/schema/side';
import { describeDeclaration } from './narration/sequences';

/** A declared order, ready to be drawn. */
export interface Arrow {
  unit: string;
  side: Side;
  from: Square;
  /** Empty for a unit that stays, or has made its move already. */
  path: Square[];
  facing: Facing;
  deed: UnitActionKind | null;
  /** Where the action is aimed, from the end of the path. `null` also for a hidden plot. */
  aim: Square | null;
  text: string;
}

function aimOf(view: Situation, { deed }: Declaration): Square | null {
  if (!deed || deed.kind === 'rally') return null;
  return deed.kind === 'plan' ? deed.square : unitById(view, deed.target).at;
}

export function declaredArrows(view: Situation): Arrow[] {
  const moved = view.sequence.kind === 'phased' && view.sequence.closed;
  return declaredOrders(view).flatMap((order) => {
    const unit = unitById(view, order.unit);
    if (!isPlaced(unit)) return [];
    return {
      unit: unit.id,
      side: unit.side,
      from: unit.at,
      path: order.to && !moved ? (routesOf(view, unit).get(order.to) ?? []) : [],
      facing: order.facing ?? unit.facing,
      deed: order.secret ? 'plan' : (order.deed?.kind ?? null),
      aim: aimOf(view, order),
      text: describeDeclaration(view, order),
    };
  });
}
