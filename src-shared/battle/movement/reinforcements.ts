import { neighbours } from '../../grid/facing';
import { type Square, allSquares } from '../../grid/square';
import type { Situation, Unit } from '../state/state';
import { isClosedTo, unitAt } from './ground';

/** It walks past other units, but round closed ground. Of squares equally near, the first as read. */
export function nearestFree(view: Situation, unit: Unit, entry: Square): Square | undefined {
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
