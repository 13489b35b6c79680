import { readyUnits } from '../../sequences/sequences';
import type { Situation, Unit } from '../../state/state';
import { isPresent, unitById } from '../../state/units';

/**
 * The units whose bout would be their activation. At a real table most of a phase's units only
 * move, so the umpire may take the declarations of the rest in any order.
 */
export function unitsToAct(view: Situation): Unit[] {
  const ready = readyUnits(view);
  if (view.sequence.kind !== 'phased' || ready.length === 0) return ready;
  return view.sequence.waiting.map((id) => unitById(view, id)).filter(isPresent);
}
