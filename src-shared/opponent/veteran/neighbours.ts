import { contextOf } from '../../battle/fighting/context';
import { waysBack } from '../../battle/movement/fallingBack';
import {
  fitsAmong,
  hostOf,
  movedTo,
  supposing,
  unitsIn,
  type Placed,
} from '../../battle/movement/ground';
import { contextOnBoard } from '../../battle/orders/facts';
import type { Situation } from '../../battle/state/state';
import { isJoiner } from '../../battle/state/units';
import type { Cell } from '../../grid/grid';
import { NEIGHBOUR_COUNTS, type NeighbourCount } from '../../rules/schema/values';
import { getOrCompute } from '../../util/memoize';
import { edgeOver } from '../survey/matchUp';
import { roleOf, type BoardPiece } from '../survey/roles';
import type { Appraisal } from './appraisal';

/** What a piece on a cell would mean to the friends with it and beside it. */
export interface Neighbourliness {
  /** How many it would lead, were it a commander. */
  led: number;
  /** How badly they need the cell clear. */
  hindered: number;
  /** What it would add to their next fights, in SP. */
  helped: number;
  /** The one that it would help most. */
  friend: Placed | undefined;
}

const COUNTS = Object.keys(NEIGHBOUR_COUNTS) as NeighbourCount[];

/** A commander goes on with the unit that it joins, and so leads it for longer than a neighbour. */
const JOINED = 2;
/** Two on a square hold less front than they could, and share any shell. */
const CROWDING = 0.3;

/** How badly a friend needs a cell clear: before it if it is a gun, or behind it if it is under attack. */
function hindranceTo(appraisal: Appraisal, friend: Placed, unit: Placed, cell: Cell): number {
  const { view, grid, index, enemies, rules } = appraisal;
  const at = grid.cellOf(friend.at);
  // With no facing, a unit's front is wherever the enemy is.
  const [foe] = view.ruleset.movement.facing ? [] : appraisal.nearest(at, enemies, 1);
  const front = foe ? grid.cells.bearing(at, foe.cell, friend.facing) : friend.facing;
  if (grid.cells.step(at, front) === cell) return Number(roleOf(view, friend).gun);
  const gap = appraisal.gapAt(at);
  if (gap > 4) return 0;
  const steps = waysBack(view, friend, grid.opposite(front)).map((way) => grid.cells.step(at, way));
  if (!steps.includes(cell)) return 0;
  if (rules.shares && fitsAmong(view, friend, [...unitsIn(index, cell), unit])) return 0;
  const isOpen = (step: Cell | null): boolean =>
    step === cell || (step !== null && (index.occupants[step] ?? unit).id === unit.id);
  // It matters far less where the friend has another way.
  return (
    ((gap <= 2 ? 2 : 1) * (friend.markers.length > 0 ? 2 : 1)) / steps.filter(isOpen).length ** 2
  );
}

/** Waiting beside friends who have yet to move would keep the whole army standing. */
function isSettled(appraisal: Appraisal, { id, at, acted }: Placed): boolean {
  const { sequence } = appraisal.actual;
  const isDone = sequence.kind === 'phased' ? !sequence.waiting.includes(id) : acted;
  return isDone || appraisal.gapAt(appraisal.grid.cellOf(at)) <= 1;
}

/**
 * A support or a commander may help one kind of troops and not another, or only up to a limit. So a
 * friend's fights with its nearest enemy are foreseen, with the unit there and without.
 */
function helpGauge(appraisal: Appraisal, unit: Placed): (friend: Placed, cell: Cell) => number {
  const { view, grid, enemies } = appraisal;
  const without = supposing(view, { ...unit, at: null });
  const edges = new Map<string, number>();
  const edgeOn = (table: Situation, friend: Placed, foe: Placed): number => {
    const ours = contextOnBoard(table, friend);
    const key = [friend.id, ...COUNTS.map(ours.neighbours), ...ours.friendTraits()].join();
    return getOrCompute(edges, key, () =>
      edgeOver(view, [friend, ours], [foe, contextOf(view, foe)]),
    );
  };
  return (friend, cell) => {
    const at = grid.cellOf(friend.at);
    const [foe] = appraisal.nearest(at, enemies, 1);
    if (!foe || hostOf(view, friend) || !isSettled(appraisal, friend)) return 0;
    const table = supposing(view, movedTo(unit, grid.squareOf(cell)));
    const help = edgeOn(table, friend, foe.unit) - edgeOn(without, friend, foe.unit);
    // The further off that the fight is, the likelier it is that the two will have parted.
    return help / Math.max(1, appraisal.gapAt(at) - 2);
  };
}

export function neighbourlinessOf(
  appraisal: Appraisal,
  { unit }: BoardPiece,
): (cell: Cell) => Neighbourliness {
  const { view, grid, index, rules } = appraisal;
  const helpTo = rules.supports ? helpGauge(appraisal, unit) : null;
  const joins = isJoiner(view, unit);
  return (cell) => {
    const total: Neighbourliness = { led: 0, hindered: 0, helped: 0, friend: undefined };
    const beside = grid.cells.neighbours(cell);
    let most = 0;
    for (const near of rules.shares ? [cell, ...beside] : beside) {
      for (const friend of unitsIn(index, near)) {
        if (friend.side !== unit.side || friend.id === unit.id) continue;
        const weight = near === cell && joins ? JOINED : 1;
        total.led += weight * (appraisal.gapAt(near) <= 3 ? 1 : 0.3);
        if (near !== cell) total.hindered += hindranceTo(appraisal, friend, unit, cell);
        else if (!joins && !isJoiner(view, friend)) total.hindered += CROWDING;
        const help = helpTo ? weight * helpTo(friend, cell) : 0;
        total.helped += help;
        if (help > most) [most, total.friend] = [help, friend];
      }
    }
    return total;
  };
}
