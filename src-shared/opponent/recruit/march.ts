import { possibleFollowers } from '../../battle/engine/groups';
import { movedTo, type Placed } from '../../battle/movement/ground';
import type { Action } from '../../battle/state/actions';
import type { Situation } from '../../battle/state/state';
import type { Chance } from '../../dice/generator';
import { gridOf, type Cell } from '../../grid/grid';
import type { Order } from '../../rules/schema/order';
import { bestOf } from '../../util/lists';
import { assertDefined } from '../../util/result';
import { explained } from '../player';
import { aimsOf } from '../survey/aims';
import { cellsOpenTo, orderFor, stayingPut } from '../survey/attacks';
import { isRationed, waysOut } from '../survey/leeway';
import { marchOut, NO_WAY } from '../survey/marches';
import type { BoardPiece } from '../survey/roles';
import { lot } from './lot';

export function leave(view: Situation, ready: BoardPiece[]): Action | null {
  const [position] = ready.flatMap(({ unit }) => waysOut(view, unit));
  return position ? explained(view, orderFor(position, { kind: 'leave' }), 'This scores.') : null;
}

/** Where the rules have groups, it takes along all who can follow. */
function marchOrder(view: Situation, unit: Placed, moved: Placed): Order {
  const order = orderFor({ ...stayingPut(unit), unit: moved });
  const followers = view.ruleset.orders?.groups ? possibleFollowers(view, order) : [];
  return followers.length > 0 ? { ...order, with: followers.map((one) => one.unit) } : order;
}

/** Each unit that would score by leaving heads straight for the edge. */
export function run(view: Situation, ready: BoardPiece[], chance: Chance): Action | null {
  const runners = ready.flatMap((piece) => {
    const toGo = marchOut(view, piece.unit);
    const isStuck =
      toGo &&
      isRationed(view, ready) &&
      cellsOpenTo(view, piece.unit).every((cell) => toGo(cell) >= toGo(piece.cell));
    return toGo && !isStuck && toGo(piece.cell) < NO_WAY ? { ...piece, toGo } : [];
  });
  const first = bestOf(runners, ({ cell, toGo }) => -toGo(cell));
  if (!first) return null;
  const { unit, toGo } = first;
  const grid = gridOf(view.board);
  const cell = bestOf(cellsOpenTo(view, unit), (one) => lot(chance) - toGo(one)) ?? first.cell;
  const to = grid.squareOf(cell);
  const moved = movedTo(unit, to, grid.bearing(unit.at, to, unit.facing));
  return explained(view, marchOrder(view, unit, moved), 'It is making for the edge.');
}

/** The unit nearest to an enemy goes first, to clear the way for those behind it. */
export function close(
  view: Situation,
  ready: BoardPiece[],
  enemies: BoardPiece[],
  chance: Chance,
): Action | null {
  const isVital = ({ unit }: BoardPiece): boolean => aimsOf(view)?.isVital(unit) ?? false;
  const chases = ready.flatMap((piece) => enemies.map((enemy) => ({ piece, enemy })));
  const chase = bestOf(
    chases,
    ({ piece, enemy }) =>
      lot(chance) - piece.role.march(piece.cell, enemy.cell) - (isVital(piece) ? NO_WAY : 0),
  );
  if (!chase) return null;
  const { unit, role } = chase.piece;
  const { unit: enemy, cell: goal } = chase.enemy;
  const grid = gridOf(view.board);
  // A unit whose fall would lose the battle comes last, and keeps its distance.
  const standOff = isVital(chase.piece) ? 3 : 0;
  const nearness = (cell: Cell): number =>
    lot(chance) -
    Math.abs(role.march(cell, goal) - standOff) -
    grid.cells.distance(cell, goal) / 1000;
  const to = grid.squareOf(assertDefined(bestOf(cellsOpenTo(view, unit), nearness), 'a square'));
  const moved = movedTo(unit, to, grid.bearing(to, enemy.at, unit.facing));
  if (moved === unit && isRationed(view, ready))
    return close(
      view,
      ready.filter((piece) => piece !== chase.piece),
      enemies,
      chance,
    );
  return explained(view, marchOrder(view, unit, moved), `The nearest enemy is ${enemy.name}.`);
}
