import { penaliseBlocked } from '../../battle/effects';
import { type Blow, forecastOf } from '../../battle/engagement';
import type { BattleView, Unit } from '../../battle/state';
import { spOf, unitById } from '../../battle/units';
import { spLostTo } from '../../model/effect';
import { rehearsal } from './foresight';

/** What one party can expect to suffer in a fight. All but the losses are chances. */
export interface Toll {
  loss: number;
  /** The chance of each number of SP lost. */
  losses: Map<number, number>;
  killed: number;
  marked: number;
  fallsBack: number;
  turnsTail: number;
  /** What it suffers besides if it cannot fall back. */
  blockedLoss: number;
  blockedMarked: number;
}

/** What a unit suffers when it cannot fall back. */
export interface Penalty {
  loss: number;
  markers: string[];
}

/** Found by letting the engine block the unit on a copy of the table. */
export function penaltyFor(view: BattleView, unit: Unit): Penalty {
  const units = { [unit.id]: unit };
  const trial = rehearsal({ ...view, units });
  penaliseBlocked(trial, unit);
  const after = unitById(trial.state, unit.id);
  const markers = after.markers.filter((marker) => !unit.markers.includes(marker));
  return { loss: spOf(unit) - spOf(after), markers };
}

/** The toll that the blows of one engagement take of one of its two units. */
export function tollOf(view: BattleView, blows: Blow[], unit: Unit, penalty: Penalty): Toll {
  const toll: Toll = {
    loss: 0,
    losses: new Map(),
    killed: 0,
    marked: 0,
    fallsBack: 0,
    turnsTail: 0,
    blockedLoss: 0,
    blockedMarked: 0,
  };
  for (const blow of blows) {
    const [own, other] =
      blow.target.unit?.id === unit.id
        ? (['target', 'striker'] as const)
        : (['striker', 'target'] as const);
    const { sp } = blow.strike[own];
    for (const outcome of forecastOf(view, blow).outcomes) {
      const { probability, [own]: harm } = outcome;
      const lost = spLostTo(harm, sp, outcome[other], blow.strike[other].sp);
      toll.loss += probability * lost;
      if (lost > 0) toll.losses.set(lost, (toll.losses.get(lost) ?? 0) + probability);
      if (lost >= sp) {
        toll.killed += probability;
        continue;
      }
      if (harm.markers.some((id) => !unit.markers.includes(id))) toll.marked += probability;
      if (!harm.fallBack) continue;
      toll.fallsBack += probability;
      if (harm.fallBack.kind === 'retreat') toll.turnsTail += probability;
      toll.blockedLoss += probability * penalty.loss;
      if (penalty.markers.some((id) => !harm.markers.includes(id))) {
        toll.blockedMarked += probability;
      }
    }
  }
  return toll;
}
