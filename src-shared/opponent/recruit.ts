import { blowsOf } from '../battle/fighting/engagement';
import { spBalance } from '../battle/foresight/bestAttack';
import { isPlaced, movedTo, placedUnits } from '../battle/movement/ground';
import { engagementOf } from '../battle/orders/facts';
import { readyUnits } from '../battle/sequences/sequences';
import type { Action } from '../battle/state/actions';
import type { Situation } from '../battle/state/state';
import { strengthWord } from '../battle/state/units';
import type { Chance } from '../dice/generator';
import { gridOf, type Cell } from '../grid/grid';
import { bestOf } from '../util/lists';
import { assertDefined } from '../util/result';
import { signed } from '../util/words';
import { explained, NOTHING_LEFT, type Player } from './player';
import { attackOptionsOf, canRally, cellsOpenTo, orderFor, stayingPut } from './survey/attacks';
import { piecesOf, type BoardPiece } from './survey/roles';

/** Breaks ties, which would otherwise always fall the same way. It outweighs no real difference. */
function lot(chance: Chance): number {
  return chance.die(1000) * 1e-12;
}

function attack(
  view: Situation,
  ready: BoardPiece[],
  enemies: BoardPiece[],
  chance: Chance,
): Action | null {
  const attacks = ready
    .flatMap((piece) => attackOptionsOf(view, piece, cellsOpenTo(view, piece.unit), enemies))
    .map(({ position, kind, target }) => {
      const deed = { kind, target: target.id };
      const balance = spBalance(view, blowsOf(view, engagementOf(view, position, deed)));
      return { position, deed, balance };
    });
  const best = bestOf(attacks, ({ balance }) => balance + lot(chance));
  if (!best) return null;
  const average = signed(Math.round(best.balance * 100) / 100);
  const why = `No attack has a better balance than its ${average} ${strengthWord(view, best.deed.target)}.`;
  return explained(view, orderFor(best.position, best.deed), why);
}

function rally(view: Situation, ready: BoardPiece[]): Action | null {
  const unit = ready.find((piece) => canRally(view, piece.unit))?.unit.id;
  if (unit === undefined) return null;
  return explained(view, { unit, deed: { kind: 'rally' } }, 'It has no attack to make.');
}

/** The unit nearest to an enemy goes first, to clear the way for those behind it. */
function close(
  view: Situation,
  ready: BoardPiece[],
  enemies: BoardPiece[],
  chance: Chance,
): Action | null {
  const chases = ready.flatMap((piece) => enemies.map((enemy) => ({ piece, enemy })));
  const chase = bestOf(
    chases,
    ({ piece, enemy }) => lot(chance) - piece.role.march(piece.cell, enemy.cell),
  );
  if (!chase) return null;
  const { unit, role } = chase.piece;
  const { unit: enemy, cell: goal } = chase.enemy;
  const grid = gridOf(view.board);
  const nearness = (cell: Cell): number =>
    lot(chance) - role.march(cell, goal) - grid.cells.distance(cell, goal) / 1000;
  const to = grid.squareOf(assertDefined(bestOf(cellsOpenTo(view, unit), nearness), 'a square'));
  const moved = movedTo(unit, to, grid.bearing(to, enemy.at, unit.facing));
  const order = orderFor({ ...stayingPut(unit), unit: moved });
  return explained(view, order, `The nearest enemy is ${enemy.name}.`);
}

/**
 * Takes the move and attack with the best expected SP balance. With none it rallies, or else closes
 * with the nearest enemy.
 */
export const recruit: Player = (view, chance) => {
  const ready = piecesOf(view, readyUnits(view).filter(isPlaced));
  const first = ready[0]?.unit;
  if (!first) return NOTHING_LEFT;
  const enemies = piecesOf(view, placedUnits(view)).filter(({ unit }) => unit.side !== first.side);
  return (
    attack(view, ready, enemies, chance) ??
    rally(view, ready) ??
    close(view, ready, enemies, chance) ??
    explained(view, { unit: first.id }, 'No enemy is here.')
  );
};
