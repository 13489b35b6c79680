import type { Blow } from '../../battle/fighting/engagement';
import type { Unit } from '../../battle/state/state';
import { anyEffect } from '../../combat/forecasts';
import type { Forecast, Outcome } from '../../combat/mechanic';
import { NO_HARM, type Harm } from '../../rules/schema/effect';
import type { Ruleset } from '../../rules/schema/ruleset';
import { memoize } from '../../util/memoize';

// The odds of a blow from the side of one unit. They last as long as the forecast does.

/** What one unit can expect to suffer in a fight: its mean loss, and the chance of each other harm. */
export interface ExpectedLoss {
  /** Less any that it regains. */
  loss: number;
  killed: number;
  /** It loses enough to break its army. */
  breaks: number;
  marked: number;
  /** It is rid of a marker. */
  unmarked: number;
  /** It is told to fall back, whether or not it can. */
  fallsBack: number;
  turnsTail: number;
  /** The mean cost of what happens to its counters, and of effects such as Hold, in SP. */
  counters: number;
  /** Both units hold their ground, and must fight again. */
  again: number;
}

export function noLoss(): ExpectedLoss {
  return {
    loss: 0,
    killed: 0,
    breaks: 0,
    marked: 0,
    unmarked: 0,
    fallsBack: 0,
    turnsTail: 0,
    counters: 0,
    again: 0,
  };
}

export function addTo(total: ExpectedLoss, more: ExpectedLoss, chance: number): void {
  total.loss += chance * more.loss;
  total.killed += chance * more.killed;
  total.breaks += chance * more.breaks;
  total.marked += chance * more.marked;
  total.fallsBack += chance * more.fallsBack;
  total.turnsTail += chance * more.turnsTail;
}

export const NO_LOSS: Readonly<ExpectedLoss> = noLoss();

/** One outcome of a blow, as one of its two units sees it. */
interface Suffered {
  probability: number;
  harm: Harm;
  /** What the other unit suffers. */
  other: Harm;
  /** It is only losses, markers and falling back, and owes nothing to the other unit's strength. */
  isPlain: boolean;
}

/** What one blow can do to one of its units. */
export interface Suffering {
  /** Leaving out those that do the unit no harm, which for a striker is usually all. */
  outcomes: Suffered[];
  isPlain: boolean;
  /** What plain outcomes have lately come to, newest first. There is a list for each strength, blocked or not and marked or not. */
  totals: Total[][];
}

/** An expected loss from plain outcomes, with all else that it depends on. */
interface Total {
  ruleset: Ruleset;
  markers: readonly string[];
  margin: number;
  loss: ExpectedLoss;
}

function sufferedBy(role: keyof Outcome): (forecast: Forecast) => Suffering {
  return memoize((forecast: Forecast) => {
    const outcomes = forecast.outcomes.flatMap(({ probability, striker, target }) => {
      const [harm, other] = role === 'target' ? [target, striker] : [striker, target];
      const isPlain = Object.keys(harm).every((field) => field in NO_HARM) && !other.exchange;
      return anyEffect(harm) || other.exchange ? { probability, harm, other, isPlain } : [];
    });
    return { outcomes, isPlain: outcomes.every(({ isPlain }) => isPlain), totals: [] };
  });
}

export const [sufferedByTarget, sufferedByStriker] = [sufferedBy('target'), sufferedBy('striker')];

/** `null` where there is no such blow, or it cannot harm the unit. */
export function sufferingIn({ id }: Unit, blow?: Blow, forecast?: Forecast): Suffering | null {
  if (!blow || !forecast) return null;
  const suffering = (blow.target.unit?.id === id ? sufferedByTarget : sufferedByStriker)(forecast);
  return suffering.outcomes.length > 0 ? suffering : null;
}
