import type { OpenChoice } from '../battle/fighting/choices';
import { prospectOf } from '../battle/foresight/prospects';
import type { Action } from '../battle/state/actions';
import type { Hit, Situation } from '../battle/state/state';
import { unitById } from '../battle/state/units';
import { strengthOf } from '../rules/strength';

/** What each thing costs a unit, in SP. */
const COSTS = { destroyed: 3, marker: 0.4, square: 0.3, objective: 1.5 };

function costOf(view: Situation, hit: Hit): number {
  const {
    spLoss,
    spRegained = 0,
    markers,
    markersRemoved = [],
    fallBack,
    destroyed,
  } = prospectOf(view, hit);
  const { at } = unitById(view, hit.unit.id);
  const leavesObjective = fallBack !== null && view.objectives.some(({ square }) => square === at);
  return (
    (spLoss - spRegained) / strengthOf(view.ruleset).perSp +
    COSTS.destroyed * Number(destroyed) +
    COSTS.marker * (markers.length - markersRemoved.length) +
    COSTS.square * (fallBack?.squares ?? 0) +
    COSTS.objective * Number(leavesObjective)
  );
}

/** The option that costs least once it is played out, a blocked fall-back included. */
export function cheapestOption(view: Situation, { options }: OpenChoice): Action {
  const costs = options.map(({ hit }) => costOf(view, hit));
  return { type: 'answer', choice: costs.indexOf(Math.min(...costs)) + 1 };
}
