import { blockedPenalty, isPenaltyOpen } from '../../battle/fighting/blocked';
import { scaledStrength } from '../../battle/fighting/blowOdds';
import type { Blow } from '../../battle/fighting/engagement';
import type { Situation, Unit } from '../../battle/state/state';
import { anyEffect } from '../../combat/forecasts';
import type { Forecast, Outcome } from '../../combat/mechanic';
import { withChoicesMade } from '../../rules/harmCosts';
import { NO_HARM, joinHarms, spLostTo, type Harm } from '../../rules/schema/effect';
import type { Side } from '../../rules/schema/side';
import { strengthOf } from '../../rules/strength';
import { LIMITS } from '../../util/limits';
import { sum } from '../../util/lists';
import { getOrCompute, memoize } from '../../util/memoize';
import { costOfOption } from '../choices';
import { counterCostsIn, type CounterCosts } from '../survey/counters';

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
  /** The mean cost of what happens to its counters, in SP. */
  counters: number;
  /** Both units hold their ground, and must fight again. */
  again: number;
}

function noLoss(): ExpectedLoss {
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

function sufferedBy(role: keyof Outcome): (forecast: Forecast) => Suffered[] {
  return memoize(({ outcomes }: Forecast) =>
    outcomes.flatMap(({ probability, striker, target }) => {
      const [harm, other] = role === 'target' ? [target, striker] : [striker, target];
      const isPlain = Object.keys(harm).every((field) => field in NO_HARM) && !other.exchange;
      return anyEffect(harm) || other.exchange ? { probability, harm, other, isPlain } : [];
    }),
  );
}

/** These leave out the outcomes that do the unit no harm, which for a striker is usually all. */
const [sufferedByTarget, sufferedByStriker] = [sufferedBy('target'), sufferedBy('striker')];

/** Quick estimates of what `prospectsOf` plays out exactly, for the length of one decision. */
export class Losses {
  private readonly counterCosts: CounterCosts;
  private readonly lastFrom = new Map<
    Suffered[],
    { unit: string; blocked: boolean; loss: ExpectedLoss }
  >();
  private readonly chosen = new Map<Harm, Map<string, Harm>>();

  constructor(
    private readonly view: Situation,
    /** The SP that each side can lose before it breaks. */
    private readonly margins: Record<Side, number>,
  ) {
    this.counterCosts = counterCostsIn(view);
  }

  /** Of a unit in one round, by the odds of each blow. Its way back is asked about only if it matters. */
  to(
    unit: Unit,
    blows: readonly Blow[],
    odds: readonly Forecast[],
    isBlocked: () => boolean,
  ): ExpectedLoss {
    const suffered = odds.map((forecast, at) =>
      (blows[at]?.target.unit?.id === unit.id ? sufferedByTarget : sufferedByStriker)(forecast),
    );
    const [first, second] = suffered.filter(({ length }) => length > 0);
    if (!first) return NO_LOSS;
    const blocked = isBlocked();
    // Attacks from many squares have the same odds. Only plain results are alike wherever they fall.
    const last = second ? undefined : this.lastFrom.get(first);
    if (last?.unit === unit.id && last.blocked === blocked) return last.loss;
    const loss = this.addUp(unit, blows, suffered, blocked);
    if (!second && first.every(({ isPlain }) => isPlain)) {
      this.lastFrom.set(first, { unit: unit.id, blocked, loss });
    }
    return loss;
  }

  /** One that needs dice or a choice is guessed at 1 SP more than its certain part. */
  private penaltyOn(unit: Unit): Harm {
    const { ruleset } = this.view;
    const penalty = blockedPenalty(this.view, unit);
    return isPenaltyOpen(ruleset)
      ? { ...penalty, spLoss: penalty.spLoss + strengthOf(ruleset).perSp }
      : penalty;
  }

  private lostIfBlocked({ spLoss }: Harm, squares: number): number {
    const rule = this.view.ruleset.switches.blocked;
    return 'each' in rule && rule.each ? spLoss * squares : spLoss;
  }

  /** Of a unit that joins a melee, and so shares its leader's fall-back or elimination. */
  sharedBy(
    unit: Unit,
    blows: readonly Blow[],
    odds: readonly Forecast[],
    blocked: boolean,
  ): ExpectedLoss {
    const expected = noLoss();
    const penalty = blocked ? this.penaltyOn(unit) : NO_HARM;
    for (const [at, forecast] of odds.entries()) {
      const suffered = (blows[at]?.reply ? sufferedByTarget : sufferedByStriker)(forecast);
      for (const { probability, harm } of suffered) {
        const stopped = harm.fallBack ? this.lostIfBlocked(penalty, harm.fallBack.squares) : 0;
        const lost = harm.eliminated ? unit.sp : Math.min(unit.sp, stopped);
        expected.loss += probability * lost;
        if (lost === unit.sp) expected.killed += probability;
        if (lost >= this.margins[unit.side]) expected.breaks += probability;
      }
    }
    return expected;
  }

  private addUp(
    unit: Unit,
    blows: readonly Blow[],
    suffered: Suffered[][],
    blocked: boolean,
  ): ExpectedLoss {
    const expected = noLoss();
    const penalty = blocked ? this.penaltyOn(unit) : NO_HARM;
    const isNew = (marker: string): boolean => !unit.markers.includes(marker);
    const penaltyMarks = penalty.markers.some(isNew);
    const margin = this.margins[unit.side];
    let breaking: Map<number, number> | undefined;
    for (const [at, blow] of blows.entries()) {
      const isTarget = blow.target.unit?.id === unit.id;
      const { sp } = isTarget ? blow.strike.target : blow.strike.striker;
      const otherSp = (isTarget ? blow.strike.striker : blow.strike.target).sp;
      let again = 0;
      for (const { probability, harm: rolled, other, isPlain } of suffered[at] ?? []) {
        const harm = isPlain ? rolled : this.onceChosen(unit, rolled, blocked);
        const struck = spLostTo(harm, sp, other, otherSp);
        const { markers, fallBack } = harm;
        const lost = Math.min(
          sp,
          struck + (fallBack && blocked ? this.lostIfBlocked(penalty, fallBack.squares) : 0),
        );
        expected.loss += probability * lost;
        if (!isPlain) expected.counters += probability * this.counterCosts(unit, harm.counters);
        if (lost >= margin) {
          (breaking ??= new Map()).set(lost, (breaking.get(lost) ?? 0) + probability);
        }
        if (lost >= sp) {
          expected.killed += probability;
          continue;
        }
        if ((fallBack && penaltyMarks) || markers.some(isNew)) expected.marked += probability;
        if (fallBack) expected.fallsBack += probability;
        if (fallBack?.kind === 'retreat' && !blocked) expected.turnsTail += probability;
        if (isPlain) continue;
        const { spRegained, markersRemoved } = harm;
        if (spRegained) {
          expected.loss -= probability * Math.min(spRegained, unit.startSp - sp + lost);
        }
        if (markersRemoved?.some((one) => !isNew(one) && !markers.includes(one))) {
          expected.unmarked += probability;
        }
        if (harm.fightAgain && !fallBack && !other.fallBack) {
          if (spLostTo(other, otherSp, harm, sp) < otherSp) again += probability;
        }
      }
      expected.again += again * (1 - expected.again);
    }
    if (breaking) expected.breaks = sum([...breaking.values()]);
    return expected;
  }

  /** Every round of a fight that may go on, taking each to be like the first. */
  overAllRounds(
    [first, second]: [Unit, Unit],
    [ours, theirs]: [ExpectedLoss, ExpectedLoss],
  ): [ExpectedLoss, ExpectedLoss] {
    const again = Math.max(ours.again, theirs.again);
    // However often they are told to go on, it ends when either is worn away.
    const lasts = ({ sp }: Unit, { loss }: ExpectedLoss): number => sp / Math.max(0, loss);
    const most = Math.min(LIMITS.rounds, lasts(first, ours), lasts(second, theirs));
    const rounds = Math.max(1, Math.min(most, 1 / Math.max(0, 1 - again)));
    return [this.repeated(first, ours, rounds), this.repeated(second, theirs, rounds)];
  }

  private repeated(unit: Unit, once: ExpectedLoss, rounds: number): ExpectedLoss {
    const loss = Math.max(unit.sp - unit.startSp, Math.min(unit.sp, once.loss * rounds));
    // The nearer that the mean loss comes to a number, the likelier it is to be reached.
    const reaches = (sp: number): number => (sp > unit.sp ? 0 : (Math.max(0, loss) / sp) ** 3);
    const ever = (chance: number, least = 0): number =>
      Math.min(1, Math.max(least, chance * rounds));
    return {
      loss,
      killed: ever(once.killed, reaches(unit.sp)),
      breaks: ever(once.breaks, reaches(this.margins[unit.side])),
      marked: ever(once.marked),
      unmarked: ever(once.unmarked),
      fallsBack: ever(once.fallsBack),
      turnsTail: ever(once.turnsTail),
      counters: once.counters * rounds,
      again: once.again,
    };
  }

  private onceChosen(unit: Unit, rolled: Harm, blocked: boolean): Harm {
    if (!rolled.choices) return rolled;
    const { view, counterCosts } = this;
    const costOf = (harm: Harm): number => {
      const isStopped = blocked && harm.fallBack !== null;
      const played = isStopped
        ? joinHarms({ ...harm, fallBack: null }, blockedPenalty(view, unit))
        : harm;
      const markers = played.markers.filter((one) => !unit.markers.includes(one));
      return costOfOption(view, unit, { ...played, markers }, counterCosts);
    };
    const key = `${unit.id} ${blocked} ${view.objectives.some(({ square }) => square === unit.at)}`;
    const known = getOrCompute(this.chosen, rolled, () => new Map<string, Harm>());
    return getOrCompute(known, key, () =>
      withChoicesMade(rolled, costOf, (one) => scaledStrength(one, strengthOf(view.ruleset).perSp)),
    );
  }
}
