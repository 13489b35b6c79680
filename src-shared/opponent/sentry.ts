import { isPlaced, placedUnits, type Placed } from '../battle/movement/ground';
import { abilitiesOf } from '../battle/orders/legality';
import { partsOnBoard, refuseOnBoard } from '../battle/orders/wholeOrders';
import { readyUnits } from '../battle/sequences/sequences';
import type { Action } from '../battle/state/actions';
import type { Situation } from '../battle/state/state';
import { gridOf } from '../grid/grid';
import type { Square } from '../grid/square';
import type { Order } from '../rules/schema/order';
import { explained, NOTHING_LEFT, nothingWorthDoing, type Player } from './player';
import { attack } from './recruit/attack';
import { rally } from './recruit/recruit';
import { isRationed } from './survey/leeway';
import { piecesOf } from './survey/roles';

/** The first legal order that plans fire on an enemy's square, nearest first. */
function planFire(view: Situation, unit: Placed, enemies: readonly Placed[]): Action | null {
  if (!abilitiesOf(view, unit).includes('plan')) return null;
  const order = enemies
    .map(({ at }): Order => ({
      ...facingOrder(view, unit, at),
      deed: { kind: 'plan', square: at },
    }))
    .find((one) => !refuseOnBoard(view, one));
  return order ? explained(view, order, 'An enemy is in range.') : null;
}

function facingOrder({ board }: Situation, { id, at, facing }: Placed, square: Square): Order {
  return { unit: id, facing: gridOf(board).bearing(at, square, facing) };
}

/** With orders to spare for it, it turns to the nearest enemy. */
function watch(view: Situation, unit: Placed, [enemy]: readonly Placed[]): Action | null {
  const order = enemy && facingOrder(view, unit, enemy.at);
  if (!order || partsOnBoard(view, order).length === 0 || refuseOnBoard(view, order)) return null;
  return explained(view, order, `The nearest enemy is ${enemy.name}.`);
}

/**
 * It never moves, except to make an attack with a positive expected SP balance. Any shot counts. It is
 * a measure for the other players, who should beat it.
 */
export const sentry: Player = (view, chance) => {
  const ready = piecesOf(view, readyUnits(view).filter(isPlaced));
  const first = ready[0]?.unit;
  if (!first) return NOTHING_LEFT;
  const enemies = placedUnits(view).filter(({ side }) => side !== first.side);
  const grid = gridOf(view.board);
  const anyUnit = (act: typeof watch): Action | null => {
    for (const { unit } of ready) {
      const nearestFirst = enemies.toSorted(
        (a, b) => grid.distance(unit.at, a.at) - grid.distance(unit.at, b.at),
      );
      const action = act(view, unit, nearestFirst);
      if (action) return action;
    }
    return null;
  };
  return (
    attack(
      view,
      ready,
      piecesOf(view, enemies),
      chance,
      ({ kind }, balance) => kind !== 'melee' || balance > 0,
    ) ??
    anyUnit(planFire) ??
    rally(view, ready) ??
    anyUnit(watch) ??
    (isRationed(view, ready)
      ? nothingWorthDoing(view)
      : explained(view, { unit: first.id }, 'It keeps its post.'))
  );
};
