import { type Standing, standingOf, verdictAtTurnLimit } from '../../battle/fighting/victory';
import { placedUnits } from '../../battle/movement/ground';
import type { Situation, Unit } from '../../battle/state/state';
import { typeOf } from '../../battle/state/units';
import { pointsOf } from '../../rules/points';
import type { Objective } from '../../rules/schema/scenario';
import { type Side, otherSide } from '../../rules/schema/side';
import type { UnitType } from '../../rules/schema/unitType';
import { sum } from '../../util/lists';
import { getOrCompute } from '../../util/memoize';
import type { Doctrine } from './doctrine';
import type { ExpectedLoss } from './expectedLoss';

/** The worth of breaking an army, beside that of the SP which it takes. */
const VICTORY = 6;

const prices = new WeakMap<object, WeakMap<UnitType, number>>();

function priceOf(view: Situation, unit: Unit): number {
  const type = typeOf(view, unit);
  const list = getOrCompute(prices, view.ruleset.points, () => new WeakMap<UnitType, number>());
  return getOrCompute(list, type, () => pointsOf(view.ruleset, type));
}

/** What things are worth to one side, given the clock and how near each army is to breaking. */
export class Stakes {
  /** 0 on the first turn and 1 on the last. */
  readonly clock: number;
  readonly lastTurn: boolean;
  /** It would not win if the battle ended now. */
  readonly behind: boolean;
  /** The SP that each side can lose before it breaks. */
  readonly margins: Record<Side, number>;
  private readonly spWorth: Record<Side, number>;
  private readonly meanPrice: number;
  private readonly objectiveWorth: number;

  constructor(
    private readonly view: Situation,
    readonly side: Side,
    private readonly doctrine: Doctrine,
  ) {
    const { turn, setting, objectives } = view;
    const [first, second] = [standingOf(view, 0), standingOf(view, 1)];
    const units = placedUnits(view);
    this.clock = turn / setting.turnLimit;
    this.lastTurn = turn >= setting.turnLimit;
    this.behind = verdictAtTurnLimit(view).winner !== side;
    // An enemy with reinforcements out of sight may be past the break point that can be seen.
    const margin = ({ breakPoint, lostSp }: Standing): number => Math.max(1, breakPoint - lostSp);
    this.margins = { 0: margin(first), 1: margin(second) };
    this.meanPrice = sum(units.map((unit) => priceOf(view, unit))) / units.length;

    const scale = (5 * Object.keys(view.units).length) / (first.startSp + second.startSp);
    // An army near its break point can afford less.
    const tilt = (one: Side): number =>
      scale * (this.margins[otherSide(one)] / this.margins[one]) ** 0.15;
    this.spWorth = { 0: tilt(0), 1: tilt(1) };

    const late = doctrine.lateObjective / (1 + setting.turnLimit - turn) ** 1.5;
    const meanPoints = sum(objectives.map(({ points }) => points)) / objectives.length;
    this.objectiveWorth = (doctrine.objective + late) / meanPoints;
  }

  ofObjective({ points }: Objective): number {
    return points * this.objectiveWorth;
  }

  /** A marker matters less when there is no turn left to suffer from it. */
  ofMarker(): number {
    return this.doctrine.marker * (this.lastTurn ? 0.3 : 1);
  }

  breakChance({ losses }: ExpectedLoss, side: Side): number {
    let chance = 0;
    for (const [lost, probability] of losses) if (lost >= this.margins[side]) chance += probability;
    return chance;
  }

  /** How much an expected loss hurts the unit's side. */
  ofLoss(expected: ExpectedLoss, unit: Unit): number {
    const { kill, rout } = this.doctrine;
    const { loss, marked } = expected;
    // Half of a kill is credited to the wounds that lead to it, which concentrates the attacks.
    const doom = (expected.killed + loss / unit.sp) / 2;
    const near = this.margins[unit.side] <= unit.sp;
    return (
      loss * this.spWorth[unit.side] +
      (doom * kill * priceOf(this.view, unit)) / this.meanPrice +
      marked * this.ofMarker() +
      expected.turnsTail * rout +
      (near ? VICTORY * this.breakChance(expected, unit.side) : 0)
    );
  }
}
