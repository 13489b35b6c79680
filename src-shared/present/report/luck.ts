import type { EventOf } from '../../battle/state/events';
import { otherSide, type Side } from '../../rules/schema/side';
import { sum } from '../../util/lists';
import { isMomentRun } from '../narration/moments';
import type { Episode } from './episodes';

export interface LuckTally {
  actual: number;
  expected: number;
}

export interface Luck {
  /** What the enemy lost to rolled dice. */
  inflicted: LuckTally;
  rallies: LuckTally & { tried: number };
}

/** What one unit lost to the dice of one episode. */
export interface UnitLoss extends LuckTally {
  unit: string;
  side: Side;
}

export function unitLossesOf({ before, events }: Episode): UnitLoss[] {
  const losses = new Map<string, UnitLoss>();
  const blocked = new Set<string>();
  /** Those whose loss was, at least in part, picked from the table. */
  const ruledOn = new Set<string>();
  for (const event of events) {
    if (event.type === 'struck') {
      for (const { unit, side, expectedLoss } of [event.striker, event.target]) {
        if (unit === null) continue;
        blocked.delete(unit);
        if (event.picked && (unit === event.target.unit || expectedLoss > 0)) ruledOn.add(unit);
        const loss = losses.get(unit) ?? { unit, side, actual: 0, expected: 0 };
        // Each of several blows at once was forecast as though it had the whole unit to itself.
        const had = before.units[unit];
        const expected = Math.min(loss.expected + expectedLoss, had ? had.sp : Infinity);
        losses.set(unit, { ...loss, expected });
      }
    }
    // A loss that the unit's owner chose to take is no luck.
    const chooser = event.type === 'chose' && losses.get(event.unit);
    if (chooser) chooser.actual -= event.sp ?? 0;
    // The penalty for a blocked fall-back is in no forecast.
    if (event.type === 'blocked') blocked.add(event.unit);
    // Nor is whatever a moment does after the fight.
    if (isMomentRun(event)) for (const unit of losses.keys()) blocked.add(unit);
    if (event.type === 'spLost' && !blocked.has(event.unit)) {
      const loss = losses.get(event.unit);
      if (loss) loss.actual += event.sp;
    }
  }
  return [...losses.values()].filter(({ unit }) => !ruledOn.has(unit));
}

export function inflictedBy(side: Side, losses: readonly UnitLoss[]): LuckTally {
  const taken = losses.filter((loss) => loss.side === otherSide(side));
  return {
    actual: sum(taken.map(({ actual }) => actual)),
    expected: sum(taken.map(({ expected }) => expected)),
  };
}

export function surplus({ actual, expected }: LuckTally): number {
  return actual - expected;
}

function chanceOf({ dice, faces, needs }: EventOf<'rallied'>): number {
  return 1 - Math.min(1, Math.max(0, (needs - 1) / faces)) ** dice.length;
}

export function luckOf(side: Side, episodes: readonly Episode[]): Luck {
  const rallies = episodes.flatMap(({ events, after }) =>
    events
      .filter((event) => event.type === 'rallied')
      .filter(({ unit }) => after.units[unit]?.side === side),
  );
  return {
    inflicted: inflictedBy(side, episodes.flatMap(unitLossesOf)),
    rallies: {
      tried: rallies.length,
      actual: rallies.filter(({ success }) => success).length,
      expected: sum(rallies.map(chanceOf)),
    },
  };
}
