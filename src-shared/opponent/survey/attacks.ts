import { movedTo, type Placed } from '../../battle/movement/ground';
import { waysOf } from '../../battle/movement/routes';
import { isStuckIn } from '../../battle/movement/zones';
import { refuseKind, refuseUnitAction, type PlannedPosition } from '../../battle/orders/legality';
import type { Situation } from '../../battle/state/state';
import { gridOf, type Cell } from '../../grid/grid';
import type { Order, UnitAction } from '../../rules/schema/order';
import type { AttackKind, BoardPiece } from './roles';

/** A legal attack: where the unit would stand, and what it would do to whom. */
export interface AttackOption {
  position: PlannedPosition;
  kind: AttackKind;
  target: Placed;
}

/** The cells where a unit can end its move, starting with its own. */
export function cellsOpenTo(view: Situation, unit: Placed): Cell[] {
  return waysOf(view, unit).map(({ cell }) => cell);
}

/**
 * Every attack that a piece can make on some targets from some cells. The engine judges each one;
 * range and arc are checked here only to spare it the hopeless ones.
 */
export function attackOptionsOf(
  view: Situation,
  { unit, cell: start, role }: BoardPiece,
  open: readonly Cell[],
  targets: readonly BoardPiece[],
): AttackOption[] {
  const grid = gridOf(view.board);
  const { cells, facings } = grid;
  const options: AttackOption[] = [];
  const stuck = isStuckIn(view, unit);
  const stride = open.reduce((most, cell) => Math.max(most, cells.distance(start, cell)), 0);
  for (const { kind, range } of role.attacks) {
    for (const { unit: target, cell: aim } of targets) {
      if (cells.distance(start, aim) > range + stride) continue;
      const deed = { kind, target: target.id };
      for (const cell of open) {
        if (cells.distance(cell, aim) > range) continue;
        for (const facing of facings) {
          if (cells.arcOf(cell, facing, aim) !== 'front') continue;
          const there = movedTo(unit, grid.squareOf(cell), facing);
          const position = { unit: there, origin: unit.at, withdrew: stuck && cell !== start };
          if (!refuseUnitAction(view, position, deed)) options.push({ position, kind, target });
        }
      }
    }
  }
  return options;
}

export function stayingPut(unit: Placed): PlannedPosition {
  return { unit, origin: unit.at, withdrew: false };
}

export function canRally(view: Situation, unit: Placed): boolean {
  return unit.markers.length > 0 && refuseKind(view, stayingPut(unit), 'rally') === null;
}

export function orderFor({ unit, origin }: PlannedPosition, deed?: UnitAction): Order {
  const { id, at, facing } = unit;
  const order: Order = at === origin ? { unit: id, facing } : { unit: id, to: at, facing };
  if (deed) order.deed = deed;
  return order;
}
