import { foreseeMoments, stopsAction } from '../../battle/foresight/moments';
import type { Placed } from '../../battle/movement/ground';
import type { Subject } from '../../battle/state/command';
import { subjectOf } from '../../battle/state/forces';
import type { Situation } from '../../battle/state/state';
import { typeOf } from '../../battle/state/units';
import type { Harm } from '../../rules/schema/effect';
import { stayingPut, type AttackOption } from '../survey/attacks';
import { withUnits } from '../survey/supposed';
import type { Appraisal } from './appraisal';

/** What comes between a charge and its melee. */
export interface Reception {
  /** The chance that the melee is still fought. */
  closes: number;
  /** To the side that charges. */
  gain: number;
  cost: number;
}

function isGone(harm: Harm): boolean {
  return harm.eliminated || harm.fallBack !== null;
}

function closingFire(
  appraisal: Appraisal,
  table: Situation,
  firer: Placed,
  charger: Placed,
): Reception {
  if (typeOf(table, firer).shooting === 0) return { closes: 1, gain: 0, cost: 0 };
  const shot: AttackOption = { position: stayingPut(firer), kind: 'shoot', target: charger };
  const { dealt, gain, cost } = appraisal.weigh(shot, undefined, table);
  return { closes: Math.max(0, 1 - dealt.killed - dealt.fallsBack), gain: cost, cost: gain };
}

/** By the odds of the moments that the target has when it is charged. */
export function receptionOf(appraisal: Appraisal, option: AttackOption): Reception {
  const { view, grid, losses, stakes } = appraisal;
  const { position, target } = option;
  const charger = position.unit;
  const table = withUnits(view, charger, target);
  const enemyMoved = grid.range(position.origin, charger.at);
  const subject: Subject = { ...subjectOf(target), enemy: charger.id, enemyMoved };
  const total: Reception = { closes: 1, gain: 0, cost: 0 };
  let fire: Reception | undefined;
  for (const { forecast } of foreseeMoments(table, 'charged', subject)) {
    let closes = 0;
    for (const { probability, ...outcome } of forecast.outcomes) {
      const stood = losses.onceChosen(target, outcome.target, false);
      const { directions = [], ...harm } = stood;
      const shot = directions.some(({ kind }) => kind === 'shoot')
        ? (fire ??= closingFire(appraisal, table, target, charger))
        : { closes: 1, gain: 0, cost: 0 };
      const isOff = isGone(harm) || isGone(outcome.striker) || stopsAction(outcome.striker) > 0;
      const { directions: _held, ...borne } = outcome.striker;
      const weight = total.closes * probability;
      total.gain += weight * (shot.gain + stakes.ofLoss(losses.by(target, harm), target));
      total.cost += weight * (shot.cost + stakes.ofLoss(losses.by(charger, borne), charger));
      if (!isOff) closes += probability * shot.closes;
    }
    total.closes *= closes;
  }
  return total;
}
