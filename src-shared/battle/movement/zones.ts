import type { Cell } from '../../grid/grid';
import { isInZone } from '../../rules/schema/movement';
import type { Side } from '../../rules/schema/side';
import type { Situation } from '../state/state';
import { isJoiner } from '../state/units';
import { indexBoard, type BoardIndex, type Placed } from './ground';

// Zones of control: the squares that a unit commands, and what they do to its enemies.

function controls(
  { grid: { cells }, source }: BoardIndex,
  unit: Placed,
  from: Cell,
  cell: Cell,
): boolean {
  return isInZone(source.ruleset.movement, cells, from, unit.facing, cell);
}

/** The cells that a unit controls from where it stands. */
export function zoneOf(index: BoardIndex, unit: Placed): Cell[] {
  const from = index.grid.cellOf(unit.at);
  return index.grid.cells.neighbours(from).filter((cell) => controls(index, unit, from, cell));
}

/** A commander that has joined a unit may face any way, and adds nothing to its zone. */
function stackControls(index: BoardIndex, from: Cell, cell: Cell): boolean {
  const stack = index.stacks.get(from) ?? [];
  return stack.some((one) => controls(index, one, from, cell) && !isJoiner(index.source, one));
}

export function isInEnemyZone(index: BoardIndex, side: Side, cell: Cell): boolean {
  const around = index.grid.cells.neighbours(cell);
  for (let at = 0; at < around.length; at++) {
    const beside = around[at] as Cell;
    const first = index.occupants[beside];
    if (!first || first.side === side) continue;
    if (controls(index, first, beside, cell)) return true;
    if (index.source.ruleset.movement.stack > 1 && stackControls(index, beside, cell)) return true;
  }
  return false;
}

function isEngaged(view: Situation, { side, at }: Placed): boolean {
  const index = indexBoard(view);
  return isInEnemyZone(index, side, index.grid.cellOf(at));
}

/** It can take one step at most, and then cannot attack. */
export function isStuckIn(view: Situation, unit: Placed): boolean {
  return view.ruleset.switches.stuckIn && isEngaged(view, unit);
}

/** It cannot move at all. */
export function isLocked(view: Situation, unit: Placed): boolean {
  return view.ruleset.movement.zoneEffect === 'locks' && isEngaged(view, unit);
}
