import { plotOf } from '../../battle/fighting/fallOfShot';
import { landingChances } from '../../battle/foresight/foreseen';
import { hostOf, movedTo, type Placed } from '../../battle/movement/ground';
import { isStuckIn } from '../../battle/movement/zones';
import {
  rangeOf,
  refuseKind,
  refuseUnitAction,
  type PlannedPosition,
} from '../../battle/orders/legality';
import type { Cell } from '../../grid/grid';
import type { Square } from '../../grid/square';
import { bestOf, sum } from '../../util/lists';
import { getOrCompute } from '../../util/memoize';
import { cellsOpenTo, stayingPut } from '../survey/attacks';
import { isOpenTo } from '../survey/leeway';
import type { BoardPiece } from '../survey/roles';
import type { Appraisal } from './appraisal';
import { harmOfShell } from './shellfire';

export interface FirePlan {
  position: PlannedPosition;
  square: Square;
  worth: number;
}

/** Only this many of the squares most likely to hold an enemy are worth the exact odds. */
const SHORTLIST = 3;

/** Where a piece may be when the turn ends, with the chance of each cell. */
function whereabouts(appraisal: Appraisal, { unit, cell, role }: BoardPiece): [Cell, number][] {
  const { view, grid, side, friends } = appraisal;
  const moves =
    unit.side === side || !appraisal.mayStillAct(unit) ? [] : cellsOpenTo(view, unit).slice(1);
  if (moves.length === 0) return [[cell, 1]];
  const settled = isStuckIn(view, unit) || role.gun || appraisal.objectiveAt(unit.at);
  const stays = settled ? 0.8 : unit.markers.length > 0 ? 0.65 : 0.3;
  const [foe] = appraisal.nearest(cell, friends, 1);
  const lure = (to: Cell): number =>
    (appraisal.objectiveAt(grid.squareOf(to)) ? 6 : 1) *
    0.4 ** (foe ? grid.cells.distance(to, foe.cell) : 0);
  const total = sum(moves.map(lure));
  return [
    [cell, stays],
    ...moves.map((to): [Cell, number] => [to, ((1 - stays) * lure(to)) / total]),
  ];
}

/** The plot that will do most harm where the enemy is likely to be, less any done to friends. */
export function bestFirePlan(appraisal: Appraisal, piece: BoardPiece): FirePlan | undefined {
  const { view, grid, side, friends, enemies } = appraisal;
  const gun = piece.unit;
  if (refuseKind(view, stayingPut(gun), 'plan') || !isOpenTo(view, gun, 'plan')) return undefined;

  const range = rangeOf(view, gun, 'plan');
  const expected = new Map<Square | null, { unit: Placed; chance: number }[]>();
  for (const one of [...enemies, ...friends]) {
    if (grid.cells.distance(piece.cell, one.cell) > range + one.role.stride) continue;
    if (hostOf(view, one.unit)) continue;
    for (const [cell, chance] of whereabouts(appraisal, one)) {
      if (chance <= 0.05) continue;
      getOrCompute(expected, grid.squareOf(cell), () => []).push({ unit: one.unit, chance });
    }
  }

  const harms = new Map<Placed, number>();
  const harmTo = (unit: Placed): number =>
    getOrCompute(harms, unit, () => {
      const harm = harmOfShell(appraisal, gun, unit);
      return unit.side === side ? -harm : harm;
    });
  const total = (square: Square | null, worth: (unit: Placed) => number): number =>
    expected.get(square)?.reduce((all, { unit, chance }) => all + chance * worth(unit), 0) ?? 0;

  const likeliest = [...expected.keys()]
    .filter((square) => square !== null)
    .map((square) => ({ square, crowd: total(square, (unit) => Number(unit.side !== side)) }))
    .filter(({ square, crowd }) => crowd > 0 && grid.range(gun.at, square) <= range)
    .sort((a, b) => b.crowd - a.crowd);
  const plans: FirePlan[] = [];
  let place = 0;
  for (const { square, crowd } of likeliest) {
    // Squares that are certain to hold an enemy tie, so more of them are tried.
    if (place >= 3 * SHORTLIST || (place >= SHORTLIST && crowd < 1)) break;
    const position = stayingPut(movedTo(gun, gun.at, grid.bearing(gun.at, square, gun.facing)));
    if (refuseUnitAction(view, position, { kind: 'plan', square })) continue;
    if (place++ >= SHORTLIST && crowd !== 1) continue;
    const landings = [...landingChances(view, plotOf(view, position.unit, square))];
    const worth = sum(landings.map(([at, chance]) => chance * total(at, harmTo)));
    plans.push({ position, square, worth });
  }
  return bestOf(plans, ({ worth }) => worth);
}
