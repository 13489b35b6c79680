import { blockedPenalty, isPenaltyOpen } from '../../battle/fighting/blocked';
import { scaledStrength } from '../../battle/fighting/blowOdds';
import type { Blow } from '../../battle/fighting/engagement';
import type { Situation, Unit } from '../../battle/state/state';
import type { Forecast } from '../../combat/mechanic';
import { withChoicesMade } from '../../rules/harmCosts';
import { joinHarms, NO_HARM, spLostTo, type Harm } from '../../rules/schema/effect';
import type { Side } from '../../rules/schema/side';
import { strengthOf } from '../../rules/strength';
import { LIMITS } from '../../util/limits';
import { sum } from '../../util/lists';
import { getOrCompute } from '../../util/memoize';
import { counterCostsIn, type CounterCosts } from '../survey/counters';
import { harmOfMarker } from '../survey/markers';
import { costOfDirections, costOfOption } from '../survey/results';
import { rulesInPlay } from '../survey/rulesInPlay';
import { aftermathsIn, lossBy, type Aftermath } from './aftermath';
import {
  addTo,
  NO_LOSS,
  noLoss,
  sufferedByStriker,
  sufferedByTarget,
  sufferingIn,
  type ExpectedLoss,
  type Suffering,
} from './suffering';

/** For each blow's odds, in each of its lists. */
const TOTALS_KEPT = 8;

function areSame(some: readonly string[], others: readonly string[]): boolean {
  if (some.length !== others.length) return false;
  for (let at = 0; at < some.length; at++) if (some[at] !== others[at]) return false;
  return true;
}

/** Quick estimates of what `prospectsOf` plays out exactly, for the length of one decision. */
export class Losses {
  readonly counterCosts: CounterCosts;
  /** `null` where no test follows a loss. */
  private readonly aftermath: Aftermath | null;
  private readonly chosen = new Map<Harm, Map<string, Harm>>();

  constructor(
    private readonly view: Situation,
    /** The SP that each side can lose before it breaks. */
    private readonly margins: Record<Side, number>,
  ) {
    this.counterCosts = counterCostsIn(view);
    this.aftermath = rulesInPlay(view.ruleset).testsLosses
      ? aftermathsIn(view, (unit, harm) => this.by(unit, harm))
      : null;
  }

  /** Of a unit in one round, by the odds of its blow or two. Its way back is asked about only if it matters. */
  to(
    unit: Unit,
    blows: readonly Blow[],
    odds: readonly Forecast[],
    isBlocked: () => boolean,
  ): ExpectedLoss {
    const first = sufferingIn(unit, blows[0], odds[0]);
    const second = sufferingIn(unit, blows[1], odds[1]);
    const suffering = first ?? second;
    if (!suffering) return NO_LOSS;
    const blocked = isBlocked();
    if (!suffering.isPlain || (first && second) || this.aftermath) {
      return this.addUp(unit, blows, [first, second], blocked);
    }
    // Many attacks have the same odds, and plain results are alike on any unit in the same state.
    const { ruleset } = this.view;
    const { sp, markers, side } = unit;
    const margin = Math.min(this.margins[side], sp + 1);
    const totals = (suffering.totals[4 * sp + 2 * Number(blocked) + Number(markers.length > 0)] ??=
      []);
    for (const one of totals) {
      const isAlike = one.margin === margin && one.ruleset === ruleset;
      if (isAlike && areSame(one.markers, markers)) return one.loss;
    }
    const loss = this.addUp(unit, blows, [first, second], blocked);
    if (totals.unshift({ ruleset, markers, margin, loss }) > TOTALS_KEPT) totals.pop();
    return loss;
  }

  /** Of one result of a moment. */
  by(unit: Unit, rolled: Harm): ExpectedLoss {
    return lossBy(this.view, unit, this.onceChosen(unit, rolled, false), this.margins[unit.side]);
  }

  private costOfRest(unit: Unit, harm: Harm): number {
    const { view, counterCosts } = this;
    return counterCosts(unit, harm.counters) + costOfDirections(view, unit, harm, counterCosts);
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
      for (const { probability, harm } of suffered.outcomes) {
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
    suffered: (Suffering | null)[],
    blocked: boolean,
  ): ExpectedLoss {
    const expected = noLoss();
    const penalty = blocked ? this.penaltyOn(unit) : NO_HARM;
    const isNew = (marker: string): boolean => !unit.markers.includes(marker);
    const harms = (marker: string): boolean => isNew(marker) && harmOfMarker(this.view, marker) > 0;
    const penaltyMarks = penalty.markers.some(harms);
    const margin = this.margins[unit.side];
    let breaking: Map<number, number> | undefined;
    for (const [at, blow] of blows.entries()) {
      const isTarget = blow.target.unit?.id === unit.id;
      const { sp } = isTarget ? blow.strike.target : blow.strike.striker;
      const otherSp = (isTarget ? blow.strike.striker : blow.strike.target).sp;
      let again = 0;
      for (const { probability, harm: rolled, other, isPlain } of suffered[at]?.outcomes ?? []) {
        const harm = isPlain ? rolled : this.onceChosen(unit, rolled, blocked);
        const struck = spLostTo(harm, sp, other, otherSp);
        const { markers, fallBack } = harm;
        const lost = Math.min(
          sp,
          struck + (fallBack && blocked ? this.lostIfBlocked(penalty, fallBack.squares) : 0),
        );
        expected.loss += probability * lost;
        if (!isPlain) expected.counters += probability * this.costOfRest(unit, harm);
        if (lost >= margin) {
          (breaking ??= new Map()).set(lost, (breaking.get(lost) ?? 0) + probability);
        }
        if (lost >= sp) {
          expected.killed += probability;
          continue;
        }
        if ((fallBack && penaltyMarks) || markers.some(harms)) expected.marked += probability;
        if (lost > 0 && this.aftermath) addTo(expected, this.aftermath(unit, lost), probability);
        if (fallBack) expected.fallsBack += probability;
        if (fallBack?.kind === 'retreat' && !blocked) expected.turnsTail += probability;
        if (isPlain) continue;
        const { spRegained, markersRemoved } = harm;
        if (spRegained) {
          expected.loss -= probability * Math.min(spRegained, unit.startSp - sp + lost);
        }
        if (
          markersRemoved?.some(
            (one) => !isNew(one) && !markers.includes(one) && harmOfMarker(this.view, one) > 0,
          )
        ) {
          expected.unmarked += probability;
        }
        if (harm.fightAgain && !fallBack && !other.fallBack) {
          if (spLostTo(other, otherSp, harm, sp) < otherSp) again += probability;
        }
      }
      expected.again += again * (1 - expected.again);
    }
    if (breaking) expected.breaks += sum([...breaking.values()]);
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

  onceChosen(unit: Unit, rolled: Harm, blocked: boolean): Harm {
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
