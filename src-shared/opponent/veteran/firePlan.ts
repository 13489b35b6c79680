import { plotOf } from '../../battle/fighting/fallOfShot';
import { blowsOf } from '../../battle/fighting/engagement';
import { barrageOn, landingChances } from '../../battle/foresight/scatter';
import { type Placed, movedTo } from '../../battle/movement/ground';
import { isStuckIn, routesOf } from '../../battle/movement/routes';
import {
  type PlannedPosition,
  rangeOf,
  refuseKind,
  refuseUnitAction,
} from '../../battle/orders/legality';
import { typeOf } from '../../battle/state/units';
import { bearing } from '../../grid/facing';
import { type Square, distance } from '../../grid/square';
import { sum } from '../../util/lists';
import { getOrCompute } from '../../util/memoize';
import { stayingPut } from '../survey/attacks';
import { bestOf } from '../survey/best';
import { isGun } from '../survey/roles';
import type { Appraisal } from './appraisal';
import { expectedLossOf } from './expectedLoss';
import { mayStillAct } from './foresight';
import { nearestUnits } from './position';

export interface FirePlan {
  position: PlannedPosition;
  square: Square;
  worth: number;
}

/** The squares most likely to hold an enemy, which alone are worth the exact odds. */
const SHORTLIST = 3;

/** Where a unit may be when the turn ends, with the chance of each square. */
function whereabouts(appraisal: Appraisal, unit: Placed): [Square, number][] {
  const { view, side, friends } = appraisal;
  if (unit.side === side || !mayStillAct(view, unit)) return [[unit.at, 1]];
  const settled =
    isStuckIn(view, unit) || isGun(typeOf(view, unit)) || appraisal.objectiveAt(unit.at);
  const stays = settled ? 0.8 : unit.markers.length > 0 ? 0.65 : 0.3;
  const [foe] = nearestUnits(unit.at, friends, 1);
  const lure = (square: Square): number =>
    (appraisal.objectiveAt(square) ? 6 : 1) * 0.4 ** (foe ? distance(square, foe.at) : 0);
  const squares = [...routesOf(view, unit).keys()];
  if (squares.length === 0) return [[unit.at, 1]];
  const total = sum(squares.map(lure));
  const moves = squares.map((at): [Square, number] => [at, ((1 - stays) * lure(at)) / total]);
  return [[unit.at, stays], ...moves];
}

/** The plot that will do most harm where the enemy is likely to be, less any done to friends. */
export function bestFirePlan(appraisal: Appraisal, gun: Placed): FirePlan | undefined {
  const { view, side, friends, enemies, stakes } = appraisal;
  const turned = (square: Square): PlannedPosition =>
    stayingPut(movedTo(gun, gun.at, bearing(gun.at, square, gun.facing)));
  if (refuseKind(view, stayingPut(gun), 'plan')) return undefined;

  const range = rangeOf(view, gun, 'plan');
  const expected = new Map<Square, { unit: Placed; chance: number }[]>();
  for (const unit of [...enemies, ...friends]) {
    if (distance(gun.at, unit.at) > range + typeOf(view, unit).move) continue;
    for (const [square, chance] of whereabouts(appraisal, unit)) {
      if (chance > 0.05) getOrCompute(expected, square, () => []).push({ unit, chance });
    }
  }

  const harms = new Map<Placed, number>();
  const harmTo = (unit: Placed): number =>
    getOrCompute(harms, unit, () => {
      const barrage = barrageOn(view, plotOf(view, gun, unit.at), unit);
      const blocked = appraisal.isBlocked(unit, barrage.defender.away);
      const harm = stakes.ofLoss(expectedLossOf(view, blowsOf(view, barrage), unit, blocked), unit);
      return unit.side === side ? -harm : harm;
    });
  const total = (square: Square | null, worth: (unit: Placed) => number): number =>
    sum(((square && expected.get(square)) || []).map(({ unit, chance }) => chance * worth(unit)));

  const plans = [...expected.keys()]
    .map((square) => ({ square, crowd: total(square, (unit) => Number(unit.side !== side)) }))
    .filter(({ square, crowd }) => crowd > 0 && distance(gun.at, square) <= range)
    .sort((a, b) => b.crowd - a.crowd)
    .filter(({ square }) => !refuseUnitAction(view, turned(square), { kind: 'plan', square }))
    .filter(({ crowd }, place) => place < SHORTLIST || (crowd === 1 && place < 3 * SHORTLIST))
    .map(({ square }): FirePlan => {
      const position = turned(square);
      const landings = [...landingChances(view, plotOf(view, position.unit, square))];
      const worth = sum(landings.map(([at, chance]) => chance * total(at, harmTo)));
      return { position, square, worth };
    });
  return bestOf(plans, ({ worth }) => worth);
}
