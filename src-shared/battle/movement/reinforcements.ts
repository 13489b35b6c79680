import { neighbours } from '../../grid/facing';
import { type Square, allSquares } from '../../grid/square';
import type { Situation, Unit } from '../state/state';
import type { Transaction } from '../state/transaction';
import { byUnitId } from '../state/units';
import { isClosedTo, unitAt } from './ground';

/** It walks past other units, but round closed ground. Of squares equally near, the first as read. */
function nearestFree(view: Situation, unit: Unit, entry: Square): Square | undefined {
  const reached = new Set([entry]);
  for (let ring = [entry]; ring.length > 0;) {
    const free = ring.filter((one) => !unitAt(view, one) && !isClosedTo(view, unit, one));
    if (free.length > 0) return allSquares(view.board).find((one) => free.includes(one));
    const beside = new Set(ring.flatMap((one) => neighbours(view.board, one)));
    ring = [...beside].filter((one) => !reached.has(one) && !isClosedTo(view, unit, one));
    for (const square of ring) reached.add(square);
  }
  return undefined;
}

/**
 * Each unit that is due comes on at its square or, if that is taken, the nearest free one that it
 * could walk to. If there is none, it waits for the next turn.
 */
export function bringOnReinforcements(run: Transaction): void {
  for (const unit of Object.values(run.state.units).sort(byUnitId)) {
    const { arrival } = unit;
    if (!arrival || arrival.turn > run.state.turn) continue;
    const square = nearestFree(run.state, unit, arrival.square);
    if (square) run.emit({ type: 'arrived', unit: unit.id, square });
  }
}
