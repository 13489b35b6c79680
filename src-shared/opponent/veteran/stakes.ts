import { standingOf, type Standing } from '../../battle/fighting/victory';
import type { Placed } from '../../battle/movement/ground';
import type { Situation } from '../../battle/state/state';
import { NO_TURN_LIMIT, type Objective } from '../../rules/schema/scenario';
import { otherSide, type Side } from '../../rules/schema/side';
import { sum } from '../../util/lists';
import { aimsOf, pointsForLeaving, winnerOnTime, type Aims } from '../survey/aims';
import { roleOf, type BoardPiece } from '../survey/roles';
import { standingOrderOf } from '../survey/standingOrders';
import type { Doctrine } from './doctrine';
import { NO_LOSS, type ExpectedLoss } from './suffering';

/** What breaking an army is worth, on top of the SP that it loses. */
const VICTORY = 4.5;
/** What an objective is worth on the last turn, on top of its points, if it would change who wins. */
const DECISIVE = 4;
/** An army that can take this many times more losses than its enemy finishes the job. */
const OVERWHELMING = 4;
/** What the orders that a commander would have given are worth. */
const COMMANDER = 3;

/** What things are worth to one side, given the clock and how near each army is to breaking. */
export class Stakes {
  /** The share of the turns that have begun: 1 on the last. */
  readonly clock: number;
  readonly lastTurn: boolean;
  /** This one included. */
  readonly turnsLeft: number;
  /** It would not win if the battle ended now. */
  readonly behind: boolean;
  /** It would, and has more to lose than to gain by forcing the issue. */
  readonly gainsByWaiting: boolean;
  /** The SP that each side can lose before it breaks. */
  readonly margins: Record<Side, number>;
  readonly aims: Aims | null;
  readonly spWorth: Record<Side, number>;
  /** Its objective points, less the enemy's. */
  private readonly lead: number;
  private readonly meanPrice: number;
  private readonly meanPoints: number;
  private readonly objectiveWorth: number;

  constructor(
    private readonly view: Situation,
    pieces: readonly BoardPiece[],
    private readonly side: Side,
    private readonly doctrine: Doctrine,
  ) {
    const { turn, setting, objectives } = view;
    const [first, second] = [standingOf(view, 0), standingOf(view, 1)];
    this.aims = aimsOf(view);
    this.clock = turn / setting.turnLimit;
    this.lastTurn = turn >= setting.turnLimit;
    this.turnsLeft = setting.turnLimit - turn + 1;
    this.behind = winnerOnTime(view) !== side;
    // At least 1: hidden reinforcements can keep an enemy fighting past its apparent break point.
    const margin = ({ breakPoint, lostSp }: Standing): number => Math.max(1, breakPoint - lostSp);
    this.margins = { 0: margin(first), 1: margin(second) };
    const isOverwhelming = this.margins[side] >= OVERWHELMING * this.margins[otherSide(side)];
    this.gainsByWaiting = !this.behind && setting.turnLimit < NO_TURN_LIMIT && !isOverwhelming;
    this.lead = (side === 0 ? 1 : -1) * (first.objectivePoints - second.objectivePoints);
    this.meanPrice = pieces.reduce((total, { role }) => total + role.price, 0) / pieces.length;

    const scale = (5 * Object.keys(view.units).length) / (first.startSp + second.startSp);
    // The nearer an army is to breaking, the more each of its SP is worth.
    const tilt = (one: Side): number =>
      scale * (this.margins[otherSide(one)] / this.margins[one]) ** 0.15;
    this.spWorth = { 0: tilt(0), 1: tilt(1) };

    const late = doctrine.lateObjective / this.turnsLeft ** 1.5;
    const prizes = objectives.map(({ points }) => points);
    for (const { exit } of setting.sides) if (exit?.points) prizes.push(exit.points);
    this.meanPoints = sum(prizes) / Math.max(1, prizes.length) || 1;
    const counts = view.ruleset.victory.objectives !== false;
    this.objectiveWorth = counts ? (doctrine.objective + late) / this.meanPoints : 0;
  }

  /** The points for leaving cannot be taken back, so they are worth as much early as late. */
  ofLeaving(unit: Placed): number {
    const points = pointsForLeaving(this.view, unit.side);
    const isOrdered = standingOrderOf(this.view, unit) === 'escape';
    const own = this.doctrine.exit * (points / this.meanPoints + Number(isOrdered));
    return own + (this.aims?.ofLeaving(unit).worth ?? 0);
  }

  ofObjective(objective: Objective): number {
    const towardsGoals = this.aims?.ofObjective(objective, this.side).worth ?? 0;
    const { points, holder } = objective;
    const swing = holder === null ? points : holder === this.side ? -2 * points : 2 * points;
    const isDecisive =
      this.objectiveWorth > 0 && Math.sign(this.lead + swing) !== Math.sign(this.lead);
    return (
      points * this.objectiveWorth +
      towardsGoals +
      (isDecisive ? DECISIVE / this.turnsLeft ** 2 : 0)
    );
  }

  /** How much an expected loss hurts the unit's side. */
  ofLoss(expected: ExpectedLoss, unit: Placed): number {
    if (expected === NO_LOSS) return 0;
    const { kill, marker, rout } = this.doctrine;
    const { loss, killed, marked, unmarked, turnsTail, breaks, counters } = expected;
    // Half of a kill is credited to the wounds that lead to it, which concentrates the attacks.
    const doom = (killed + loss / unit.sp) / 2;
    const { price, givesOrders } = roleOf(this.view, unit);
    // A marker matters less when there is no turn left to suffer from it.
    const markerWorth = marker * (this.lastTurn ? 0.3 : 1);
    return (
      loss * this.spWorth[unit.side] +
      (doom * kill * price) / this.meanPrice +
      (givesOrders && !this.lastTurn ? doom * COMMANDER : 0) +
      (marked - unmarked) * markerWorth +
      turnsTail * rout +
      VICTORY * breaks +
      counters * this.spWorth[unit.side] +
      this.towardsGoals(loss, doom, unit)
    );
  }

  /** What a unit's wounds and its fall do for the enemy, by the rules' own ways to win. */
  private towardsGoals(loss: number, doom: number, unit: Placed): number {
    if (!this.aims || doom <= 0) return 0;
    const fall = this.aims.ofLosing(unit, unit.sp).worth;
    const wound = this.aims.ofLosing(unit, 1).worth;
    return loss * wound + doom * (fall - Math.min(fall, wound * unit.sp));
  }
}
