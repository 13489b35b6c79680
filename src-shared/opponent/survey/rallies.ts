import { concerns, momentsAt } from '../../battle/fighting/moments';
import { foreseeMoments } from '../../battle/foresight/moments';
import type { Placed } from '../../battle/movement/ground';
import { refuseKind } from '../../battle/orders/legality';
import { subjectOf } from '../../battle/state/forces';
import type { Situation } from '../../battle/state/state';
import { stayingPut } from './attacks';
import { counterCostsIn } from './counters';
import { isOpenTo } from './leeway';
import { costOfResult, meanOver } from './results';

function hasOwnRally({ ruleset }: Situation, unit: Placed): boolean {
  return momentsAt(ruleset, 'rally').some((moment) => concerns(moment, unit));
}

/** Now, or in the stage that it would wait for. */
export function canRally(view: Situation, unit: Placed): boolean {
  return (
    (unit.markers.length > 0 || hasOwnRally(view, unit)) &&
    refuseKind(view, stayingPut(unit), 'rally') === null &&
    isOpenTo(view, unit, 'rally')
  );
}

/** In SP, on average; `null` if the unit would make the usual roll. */
export function gainOfOwnRally(view: Situation, unit: Placed): number | null {
  if (!hasOwnRally(view, unit)) return null;
  const costs = counterCostsIn(view);
  const rolls = foreseeMoments(view, 'rally', subjectOf(unit));
  return -meanOver(rolls, (harm) => costOfResult(view, unit, harm, costs));
}
