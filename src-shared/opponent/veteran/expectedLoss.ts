import { blockedPenalty } from '../../battle/fighting/effects';
import { type Blow, forecastOf } from '../../battle/fighting/engagement';
import type { Situation, Unit } from '../../battle/state/state';
import { NO_HARM, spLostTo } from '../../rules/schema/effect';
import { sum } from '../../util/lists';

/** What one unit can expect to suffer in a fight: its mean loss, and the chance of each other harm. */
export interface ExpectedLoss {
  loss: number;
  killed: number;
  /** It loses enough to break its army. */
  breaks: number;
  marked: number;
  /** It is told to fall back, whether or not it can. */
  fallsBack: number;
  turnsTail: number;
}

/**
 * A quick estimate of what `prospectsOf` plays out exactly: it adds up the blows one by one.
 * `margin` is the loss that would break the unit's army.
 */
export function expectedLossOf(
  view: Situation,
  blows: readonly Blow[],
  unit: Unit,
  { blocked, margin }: { blocked: boolean; margin: number },
): ExpectedLoss {
  const expected = { loss: 0, killed: 0, breaks: 0, marked: 0, fallsBack: 0, turnsTail: 0 };
  const penalty = blocked ? blockedPenalty(view, unit) : NO_HARM;
  const isNew = (marker: string): boolean => !unit.markers.includes(marker);
  let breaking: Map<number, number> | undefined;
  for (const blow of blows) {
    const isTarget = blow.target.unit?.id === unit.id;
    const { striker, target } = blow.strike;
    const { sp } = isTarget ? target : striker;
    const otherSp = (isTarget ? striker : target).sp;
    for (const outcome of forecastOf(view, blow).outcomes) {
      const { probability } = outcome;
      const harm = isTarget ? outcome.target : outcome.striker;
      const opposing = isTarget ? outcome.striker : outcome.target;
      if (harm === NO_HARM && !opposing.exchange) continue;
      const more = harm.fallBack ? penalty : NO_HARM;
      const lost = Math.min(sp, spLostTo(harm, sp, opposing, otherSp) + more.spLoss);
      expected.loss += probability * lost;
      if (lost >= margin)
        (breaking ??= new Map()).set(lost, (breaking.get(lost) ?? 0) + probability);
      if (lost >= sp) {
        expected.killed += probability;
        continue;
      }
      if (harm.markers.some(isNew) || more.markers.some(isNew)) expected.marked += probability;
      if (harm.fallBack) expected.fallsBack += probability;
      if (harm.fallBack?.kind === 'retreat' && !blocked) expected.turnsTail += probability;
    }
  }
  if (breaking) expected.breaks = sum([...breaking.values()]);
  return expected;
}
