import type { Facing } from '../../grid/facing';
import { gridOf } from '../../grid/grid';
import { facingsTowards } from '../../grid/layout';
import type { Square } from '../../grid/square';
import type { Situation, Unit } from '../state/state';
import { canFallBack } from '../state/units';
import { hasRoom, indexBoard, isClosedTo, type Placed } from './ground';
import { isInEnemyZone } from './zones';

// Where a unit that must fall back can go.

/** The next square of a fall-back, if the unit could enter it were it empty. */
export function stepBack(
  view: Situation,
  unit: Unit,
  from: Square,
  way: Facing | null,
): Square | null {
  const square = way && gridOf(view.board).step(from, way);
  if (!square || !canFallBack(view, unit) || isClosedTo(view, unit, square)) return null;
  if (!view.ruleset.movement.zoneBlocks) return square;
  const index = indexBoard(view);
  return isInEnemyZone(index, unit.side, index.grid.cellOf(square)) ? null : square;
}

/** The directions in which each step may go, the straightest first. */
export function waysBack(view: Situation, { side }: Unit, away: Facing | null): Facing[] {
  const grid = gridOf(view.board);
  const { fallBack } = view.ruleset.movement;
  if (fallBack === 'home') return facingsTowards(grid, view.setting.sides[side].edge);
  if (!away) return [];
  return fallBack === 'away' ? [away] : [away, grid.turn(away, -1), grid.turn(away, 1)];
}

/**
 * A path to each square on which a fall-back can end, going as far as it can and always further
 * from where it began. A unit that cannot take a step has just the empty path.
 */
export function pathsBack(
  view: Situation,
  unit: Placed,
  away: Facing | null,
  squares: number,
): Square[][] {
  const grid = gridOf(view.board);
  const ways = waysBack(view, unit, away);
  let paths: Square[][] = [[]];
  for (let steps = 1; steps <= squares; steps++) {
    const longer = new Map<Square, Square[]>();
    for (const path of paths) {
      for (const way of ways) {
        const next = stepBack(view, unit, path.at(-1) ?? unit.at, way);
        const isOpen = next && grid.distance(unit.at, next) === steps && hasRoom(view, unit, next);
        if (isOpen && !longer.has(next)) longer.set(next, [...path, next]);
      }
    }
    if (longer.size === 0) break;
    paths = [...longer.values()];
  }
  return paths;
}
