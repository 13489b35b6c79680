import { blockedPenalty } from '../../battle/fighting/effects';
import { type Blow, forecastOf } from '../../battle/fighting/engagement';
import type { BattleView, Unit } from '../../battle/state/state';
import { NO_HARM, spLostTo } from '../../rules/schema/effect';

/** What one party can expect to suffer in a fight. All but the losses are chances. */
export interface Toll {
  loss: number;
  /** The chance of each number of SP lost. */
  losses: Map<number, number>;
  killed: number;
  marked: number;
  /** It is told to fall back, whether or not it can. */
  fallsBack: number;
  turnsTail: number;
}

/** The toll that the blows of one engagement take of one of its two units. */
export function tollOf(view: BattleView, blows: Blow[], unit: Unit, blocked: boolean): Toll {
  const toll: Toll = {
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
      toll.loss += probability * lost;
      if (lost > 0) toll.losses.set(lost, (toll.losses.get(lost) ?? 0) + probability);
      if (lost >= sp) {
        toll.killed += probability;
        continue;
      }
      const markers = [...harm.markers, ...more.markers];
      if (markers.some((id) => !unit.markers.includes(id))) toll.marked += probability;
      if (harm.fallBack) toll.fallsBack += probability;
      if (harm.fallBack?.kind === 'retreat' && !blocked) toll.turnsTail += probability;
    }
  }
  return toll;
}
