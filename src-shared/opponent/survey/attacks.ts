import { refusePartners } from '../../battle/engine/combining';
import { movedTo, type Placed } from '../../battle/movement/ground';
import { waysOf } from '../../battle/movement/routes';
import { isStuckIn } from '../../battle/movement/zones';
import { refuseUnitAction, type PlannedPosition } from '../../battle/orders/legality';
import type { Situation } from '../../battle/state/state';
import type { Facing } from '../../grid/facing';
import { gridOf, type Cell, type Grid } from '../../grid/grid';
import type { Order, UnitAction } from '../../rules/schema/order';
import { LIMITS } from '../../util/limits';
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
 * The facings worth trying for an attack: those that point most nearly at the target. No unit can
 * shoot with an enemy directly ahead, so at a neighbour it turns aside, if its front is wide enough.
 */
export function facingsFor(
  { board, ruleset }: Situation,
  { facing }: Placed,
  kind: AttackKind,
  from: Cell,
  aim: Cell,
): Facing[] {
  if (!ruleset.movement.facing) return [facing];
  const grid = gridOf(board);
  const { cells, facings } = grid;
  const one = cells.bearing(from, aim, facings[0] ?? facing);
  if (cells.distance(from, aim) === 1) {
    if (kind === 'melee') return [one];
    const aside = [grid.turn(one, -1), grid.turn(one, 1)];
    return aside.filter((way) => cells.arcOf(from, way, aim) === 'front');
  }
  const other = cells.bearing(from, aim, facings[1] ?? facing);
  if (one === other) return [one];
  return facings.indexOf(one) < facings.indexOf(other) ? [one, other] : [other, one];
}

export function combinesWith({ ruleset }: Situation, kind: AttackKind): boolean {
  return ruleset.movement.combine.includes(kind);
}

/** Whether a move might bring a piece to an attack on one of some targets. If not, no route need be found. */
export function gainsByMoving(
  { cells }: Grid,
  { cell, role }: BoardPiece,
  targets: readonly BoardPiece[],
): boolean {
  return targets.some((target) => cells.distance(cell, target.cell) <= role.reachOnTheMove);
}

/**
 * Which cells an attack on one target is listed from: all that allow it, or just the first. With
 * `firstShot`, only a melee is listed from all, since the side that it comes from counts for so much.
 */
export type Sampling = 'all' | 'firstShot' | 'first';

/**
 * Every attack that a piece can make on some targets from some cells. The engine judges each one;
 * range and arc are checked here only to spare it the hopeless ones.
 */
export function attackOptionsOf(
  view: Situation,
  { unit, cell: start, role }: BoardPiece,
  open: readonly Cell[],
  targets: readonly BoardPiece[],
  sampling: Sampling = 'all',
): AttackOption[] {
  const grid = gridOf(view.board);
  const { cells } = grid;
  const options: AttackOption[] = [];
  const stuck = isStuckIn(view, unit);
  let stride = 0;
  for (const cell of open) stride = Math.max(stride, cells.distance(start, cell));
  for (const { kind, range, limit } of role.attacks) {
    const firstOnly = sampling === 'first' || (sampling === 'firstShot' && kind !== 'melee');
    for (const { unit: target, cell: aim } of targets) {
      if (cells.distance(start, aim) > range + Math.min(stride, limit)) continue;
      const deed = { kind, target: target.id };
      const before = options.length;
      for (let at = 0; at < open.length && !(firstOnly && options.length > before); at++) {
        const cell = open[at] as Cell;
        if ((limit === 0 && cell !== start) || cells.distance(cell, aim) > range) continue;
        for (const facing of facingsFor(view, unit, kind, cell, aim)) {
          const there = movedTo(unit, grid.squareOf(cell), facing);
          const position = { unit: there, origin: unit.at, withdrew: stuck && cell !== start };
          if (refuseUnitAction(view, position, deed)) continue;
          options.push({ position, kind, target });
          if (firstOnly) break;
        }
      }
    }
  }
  return options;
}

export function stayingPut(unit: Placed): PlannedPosition {
  return { unit, origin: unit.movedFrom ?? unit.at, withdrew: false };
}

export function orderFor({ unit, origin }: PlannedPosition, deed?: UnitAction): Order {
  const { id, at, facing, movedFrom } = unit;
  const order: Order =
    at === origin && !movedFrom ? { unit: id, facing } : { unit: id, to: at, facing };
  if (deed) order.deed = deed;
  return order;
}

/** With as many of some friends as may join in. A card may not activate them all. */
export function withFriends<Attack extends Order>(
  view: Situation,
  order: Attack,
  friends: readonly string[],
): Attack {
  let joined = order;
  for (const id of friends.slice(0, LIMITS.partners)) {
    const more = { ...order, with: [...(joined.with ?? []), id] };
    if (!refusePartners(view, more)) joined = more;
  }
  return joined;
}
