import { movedTo, placedUnits, terrainAt, unitAt, type Placed } from '../../battle/movement/ground';
import type { Situation } from '../../battle/state/state';
import type { Chance } from '../../dice/generator';
import { gridOf } from '../../grid/grid';
import type { Square } from '../../grid/square';
import type { Order } from '../../rules/schema/order';
import { bestOf } from '../../util/lists';
import { lot } from '../recruit/lot';
import { orderFor, stayingPut } from '../survey/attacks';
import { cellsNowOpenTo } from '../survey/leeway';
import { NO_WAY } from '../survey/marches';
import { marchTo } from '../survey/roles';

// Where a unit goes when it has no enemy to go for: to look for one or, as a dummy, to seem to.

/** In steps, how much further a searcher would go to look in cover. */
const LURE_OF_COVER = 6;

/** Whether any of some units might see a base on a square. */
function isWatched(view: Situation, watchers: readonly Placed[], square: Square): boolean {
  const grid = gridOf(view.board);
  const sight = terrainAt(view, square).cover > 0 ? 1 : (view.sight ?? 1);
  return watchers.some(({ at }) => grid.distance(at, square) <= sight);
}

/** Without facing, a search goes towards the enemy's edge for as long as it takes, and then back. */
function headingOf(view: Situation, unit: Placed): Placed['facing'] {
  if (view.ruleset.movement.facing) return unit.facing;
  const grid = gridOf(view.board);
  const forward = grid.facingFrom(view.setting.sides[unit.side].edge);
  const crossing = Math.max(view.board.rows, view.board.columns) / 2;
  return Math.floor((view.turn - 1) / crossing) % 2 === 0 ? forward : grid.opposite(forward);
}

/** A view has no memory, so the ground behind a unit stands for what it has searched already. */
function placeToSearch(view: Situation, unit: Placed, chance: Chance): Square | undefined {
  const grid = gridOf(view.board);
  const friends = placedUnits(view).filter(({ side, dummy }) => side === unit.side && !dummy);
  const heading = headingOf(view, unit);
  const detours = { front: 0, flank: 3, rear: view.board.rows + view.board.columns };
  const places = grid.all.filter(
    (square) =>
      !isWatched(view, [unit, ...friends], square) && marchTo(view, unit, square) < NO_WAY,
  );
  return bestOf(places, (square) => {
    const arc = grid.cells.arcOf(grid.cellOf(unit.at), heading, grid.cellOf(square));
    const lure = terrainAt(view, square).cover > 0 ? LURE_OF_COVER : 0;
    return lure + chance.die(3) - marchTo(view, unit, square) - detours[arc];
  });
}

/** To the best empty square on the way to a goal. `null` if that is where it stands. */
function orderTowards(
  view: Situation,
  unit: Placed,
  goal: Square,
  worthOf: (square: Square) => number,
): Order | null {
  const grid = gridOf(view.board);
  const open = cellsNowOpenTo(view, unit)
    .map((cell) => grid.squareOf(cell))
    .filter((square) => square === unit.at || !unitAt(view, square));
  const to = bestOf(open, (square) => worthOf(square) - marchTo(view, movedTo(unit, square), goal));
  if (to === undefined || to === unit.at) return null;
  const facing = grid.bearing(to === goal ? unit.at : to, goal, unit.facing);
  return orderFor({ ...stayingPut(unit), unit: movedTo(unit, to, facing) });
}

export function searchOrder(view: Situation, unit: Placed, chance: Chance): Order | null {
  const goal = placeToSearch(view, unit, chance);
  return goal === undefined ? null : orderTowards(view, unit, goal, () => lot(chance));
}

/** A dummy makes for the enemy, and stops short of being seen. To halt beside a free objective would give it away. */
export function bluffOrder(view: Situation, dummy: Placed, chance: Chance): Order | null {
  const enemies = placedUnits(view).filter(({ side }) => side !== dummy.side);
  const prizes = view.objectives
    .filter(({ holder }) => holder !== dummy.side)
    .map(({ square }) => square);
  const goal =
    bestOf(
      enemies.map(({ at }) => at),
      (square) => -marchTo(view, dummy, square),
    ) ?? placeToSearch(view, dummy, chance);
  const worthOf = (square: Square): number =>
    prizes.includes(square) || isWatched(view, enemies, square)
      ? -NO_WAY
      : Math.min(1, terrainAt(view, square).cover) + chance.die(10) / 10;
  return goal === undefined ? null : orderTowards(view, dummy, goal, worthOf);
}
