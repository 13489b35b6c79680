import { blockedPenalty } from '../../battle/fighting/effects';
import { type Blow, forecastOf } from '../../battle/fighting/engagement';
import type { Situation, Unit } from '../../battle/state/state';
import { NO_HARM, spLostTo } from '../../rules/schema/effect';

/** What one combatant can expect to suffer in a fight. All but the losses are chances. */
export interface ExpectedLoss {
  loss: number;
  /** The chance of each number of SP lost. */
  losses: Map<number, number>;
  killed: number;
  marked: number;
  /** It is told to fall back, whether or not it can. */
  fallsBack: number;
  turnsTail: number;
}

/** What the blows of one engagement are likely to cost one of its two units. */
export function expectedLossOf(
  view: Situation,
  blows: Blow[],
  unit: Unit,
  blocked: boolean,
): ExpectedLoss {
  const expected: ExpectedLoss = {
    loss: 0,
    losses: new Map(),
    killed: 0,
    marked: 0,
    fallsBack: 0,
    turnsTail: 0,
  };
  const penalty = blocked ? blockedPenalty(view, unit) : NO_HARM;
  for (const blow of blows) {
    const [own, other] =
      blow.target.unit?.id === unit.id
        ? (['target', 'striker'] as const)
        : (['striker', 'target'] as const);
    const { sp } = blow.strike[own];
    for (const outcome of forecastOf(view, blow).outcomes) {
      const { probability, [own]: harm } = outcome;
      const more = harm.fallBack ? penalty : NO_HARM;
      const struck = spLostTo(harm, sp, outcome[other], blow.strike[other].sp);
      const lost = Math.min(sp, struck + more.spLoss);
      expected.loss += probability * lost;
      if (lost > 0) expected.losses.set(lost, (expected.losses.get(lost) ?? 0) + probability);
      if (lost >= sp) {
        expected.killed += probability;
        continue;
      }
      const markers = [...harm.markers, ...more.markers];
      if (markers.some((id) => !unit.markers.includes(id))) expected.marked += probability;
      if (harm.fallBack) expected.fallsBack += probability;
      if (harm.fallBack?.kind === 'retreat' && !blocked) expected.turnsTail += probability;
    }
  }
  return expected;
}
