import { foreseeMoments } from '../../battle/foresight/moments';
import { subjectOf } from '../../battle/state/forces';
import type { Situation, Unit } from '../../battle/state/state';
import { unitById } from '../../battle/state/units';
import type { Harm } from '../../rules/schema/effect';
import { getOrCompute } from '../../util/memoize';
import { harmOfMarker } from '../survey/markers';
import { withUnits } from '../survey/supposed';
import { addTo, NO_LOSS, noLoss, type ExpectedLoss } from './suffering';

/** Of a harm that is certain. `margin` is the SP that the unit's side can lose before it breaks. */
export function lossBy(view: Situation, unit: Unit, harm: Harm, margin: number): ExpectedLoss {
  const { eliminated, spLoss, markers, fallBack } = harm;
  const loss = eliminated ? unit.sp : Math.min(unit.sp, spLoss);
  const harms = (id: string): boolean => !unit.markers.includes(id) && harmOfMarker(view, id) > 0;
  const stands = loss < unit.sp;
  return {
    ...NO_LOSS,
    loss,
    killed: Number(!stands),
    breaks: Number(loss >= margin),
    marked: Number(stands && markers.some(harms)),
    fallsBack: Number(stands && fallBack !== null),
    turnsTail: Number(stands && fallBack?.kind === 'retreat'),
  };
}

/** What a unit can expect of the tests that follow a loss, such as a break test. */
export type Aftermath = (unit: Unit, lost: number) => ExpectedLoss;

/** For one decision. To be cheap, each is foreseen just once, where the unit now stands. */
export function aftermathsIn(
  view: Situation,
  lossTo: (unit: Unit, harm: Harm) => ExpectedLoss,
): Aftermath {
  const known = new Map<string, ExpectedLoss>();
  return ({ id }, lost) =>
    getOrCompute(known, `${id} ${lost}`, () => {
      const unit = unitById(view, id);
      const hurt = { ...unit, sp: unit.sp - lost };
      const subject = { ...subjectOf(unit), lost };
      const total = noLoss();
      for (const { forecast } of foreseeMoments(withUnits(view, hurt), 'afterLoss', subject)) {
        for (const { probability, target } of forecast.outcomes)
          addTo(total, lossTo(hurt, target), probability);
      }
      return total;
    });
}
