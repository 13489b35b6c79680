import { contextOf } from '../../battle/fighting/context';
import { standingOf } from '../../battle/fighting/victory';
import type { MomentOdds } from '../../battle/foresight/moments';
import { isPlaced } from '../../battle/movement/ground';
import { counterOf } from '../../battle/state/counters';
import { subjectOf, unitsOf } from '../../battle/state/forces';
import type { Situation, Unit } from '../../battle/state/state';
import { isPresent, unitById } from '../../battle/state/units';
import { costOfHarm, HARM_COSTS, withChoicesMade } from '../../rules/harmCosts';
import type { Direction } from '../../rules/schema/direction';
import { NO_HARM, type Harm } from '../../rules/schema/effect';
import type { Side } from '../../rules/schema/side';
import { strengthOf } from '../../rules/strength';
import { byId, sum } from '../../util/lists';
import { aimsOf } from './aims';
import type { CounterCosts } from './counters';
import { harmOfMarker } from './markers';
import { gainOf, nearestFoe } from './matchUp';
import { passedOnBy, type Share } from './supposed';

// One price in SP for a result of any kind, whether it comes of a fight, a choice, a moment or a card.

/** What each thing costs in SP, besides the harm itself. */
const COSTS = { destroyed: 3, broken: 10, turningTail: 0.2, objective: 1.5 };

const DIRECTION_COSTS = {
  hold: 0.5,
  endGo: 1,
  actAgain: -0.5,
  extraMoves: -0.2,
  pursue: -0.2,
  arrive: -2,
  win: -COSTS.broken,
  lose: COSTS.broken,
  endBattle: 0,
  say: 0,
};

/** Its enemy is taken to be the nearest. */
function gainOfShot(view: Situation, unit: Unit): number {
  const foe = isPlaced(unit) && nearestFoe(view, unit);
  return foe ? gainOf(view, unit, contextOf(view, unit), contextOf(view, foe), 'shoot') : 0;
}

function costOfDirection(view: Situation, unit: Unit, one: Direction, costs: CounterCosts): number {
  if (one.kind === 'shoot') return -gainOfShot(view, unit);
  if (one.kind !== 'setCounter')
    return DIRECTION_COSTS[one.kind] * (one.kind === 'extraMoves' ? one.moves : 1);
  const now = counterOf(view, byId(view.ruleset.counters, one.counter), { unit, side: unit.side });
  return costs(unit, { [one.counter]: one.to - now });
}

/** To `side`. A force bears a loss or a marker on each of its units, and anything else once. */
export function costOfShare(
  view: Situation,
  side: Side,
  share: Share,
  costs: CounterCosts,
): number {
  const { on, harm, isForOne } = share;
  const { counters: _counters, directions: _directions, ...onEach } = harm;
  const units = on.unit === undefined ? unitsOf(view, on) : [unitById(view, on.unit)];
  const bearers = units.filter(isPresent).slice(0, isForOne ? 1 : Infinity);
  return sum(
    bearers.map(
      (unit, at) =>
        (unit.side === side ? 1 : -1) * costOfResult(view, unit, at === 0 ? harm : onEach, costs),
    ),
  );
}

/** What a harm's directions cost the side of the unit that it falls on. */
export function costOfDirections(
  view: Situation,
  unit: Unit,
  harm: Harm,
  costs: CounterCosts,
): number {
  if (!harm.directions) return 0;
  const own = harm.directions.filter((one) => one.kind !== 'passedOn');
  return (
    sum(own.map((one) => costOfDirection(view, unit, one, costs))) +
    sum(passedOnBy(subjectOf(unit), harm).map((one) => costOfShare(view, unit.side, one, costs)))
  );
}

/** `costOfHarm` takes every marker to be a bad thing. */
function allowanceFor(view: Situation, markers: readonly string[] = []): number {
  return HARM_COSTS.marker * sum(markers.map((id) => harmOfMarker(view, id) - 1));
}

/**
 * What an option costs a unit's side, given all that it would come to. The computer chooses by this,
 * and expects its enemy to do the same.
 */
export function costOfOption(view: Situation, unit: Unit, harm: Harm, costs: CounterCosts): number {
  const { fallBack, eliminated, counters, markers, markersRemoved } = harm;
  const lost = eliminated ? unit.sp : Math.min(unit.sp, harm.spLoss);
  const { breakPoint, lostSp } = standingOf(view, unit.side);
  const isLeaving = fallBack !== null || lost === unit.sp;
  const prize = isLeaving ? view.objectives.find(({ square }) => square === unit.at) : undefined;
  const aims = aimsOf(view);
  const isPrized =
    prize !== undefined &&
    (view.ruleset.victory.objectives !== false || !!aims?.ofObjective(prize, unit.side).worth);
  return (
    costOfHarm(harm, unit.sp, strengthOf(view.ruleset).perSp) +
    costs(unit, counters) +
    COSTS.destroyed * Number(lost === unit.sp) +
    COSTS.broken * Number(lost > 0 && lostSp + lost >= breakPoint) +
    COSTS.turningTail * Number(fallBack?.kind === 'retreat') +
    COSTS.objective * Number(isPrized) +
    (lost < unit.sp ? allowanceFor(view, markers) - allowanceFor(view, markersRemoved) : 0) +
    costOfDirections(view, unit, harm, costs) +
    (aims && lost > 0 ? aims.ofLosing(unit, lost).worth : 0)
  );
}

/** Leaving out the markers that it has already or lacks, and the SP that it has no need of. */
function asItFalls(unit: Unit, harm: Harm): Harm {
  const has = (marker: string): boolean => unit.markers.includes(marker);
  return {
    ...harm,
    markers: harm.markers.filter((one) => !has(one)),
    markersRemoved: harm.markersRemoved?.filter(has) ?? [],
    spRegained: Math.min(harm.spRegained ?? 0, unit.startSp - unit.sp + harm.spLoss),
  };
}

/** Of a result as it is rolled, with the cheapest of any choices. */
export function costOfResult(view: Situation, unit: Unit, harm: Harm, costs: CounterCosts): number {
  if (harm === NO_HARM) return 0;
  const costOf = (one: Harm): number => costOfOption(view, unit, asItFalls(unit, one), costs);
  return costOf(withChoicesMade(harm, costOf));
}

/** The mean of some measure of what moments do to their subject. */
export function meanOver(moments: readonly MomentOdds[], measure: (harm: Harm) => number): number {
  const outcomes = moments.flatMap(({ forecast }) => forecast.outcomes);
  return sum(outcomes.map(({ probability, target }) => probability * measure(target)));
}
