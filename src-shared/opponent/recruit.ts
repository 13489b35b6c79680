import { possibleJoiners, refuseJoiners } from '../battle/engine/combining';
import { blowsOf } from '../battle/fighting/engagement';
import { spBalance, type AttackOrder } from '../battle/foresight/bestAttack';
import { foreseeAttack } from '../battle/foresight/foreseen';
import {
  isPlaced,
  movedTo,
  placedUnit,
  placedUnits,
  terrainAt,
  unitsBeside,
} from '../battle/movement/ground';
import { engagementOf } from '../battle/orders/facts';
import { readyUnits } from '../battle/sequences/sequences';
import type { Action } from '../battle/state/actions';
import type { Situation } from '../battle/state/state';
import { strengthWord } from '../battle/state/units';
import type { Chance } from '../dice/generator';
import { gridOf, type Cell } from '../grid/grid';
import { LIMITS } from '../util/limits';
import { bestOf } from '../util/lists';
import { assertDefined } from '../util/result';
import { signed } from '../util/words';
import { explained, NOTHING_LEFT, type Moves, type Player } from './player';
import {
  attackOptionsOf,
  canRally,
  cellsOpenTo,
  combinesWith,
  orderFor,
  stayingPut,
  waysOut,
  type AttackOption,
} from './survey/attacks';
import { marchOut, NO_WAY } from './survey/marches';
import { piecesOf, type BoardPiece } from './survey/roles';

/** Breaks ties, which would otherwise always fall the same way. It outweighs no real difference. */
function lot(chance: Chance): number {
  return chance.die(1000) * 1e-12;
}

/** With every friend that can join in from where it stands. */
function withFriends(view: Situation, order: AttackOrder): AttackOrder {
  let joined = order;
  for (const { id } of possibleJoiners(view, order).slice(0, LIMITS.joiners)) {
    const more = { ...order, with: [...(joined.with ?? []), id] };
    // A card may not activate them all.
    if (!refuseJoiners(view, more)) joined = more;
  }
  return joined;
}

function balanceOf(view: Situation, { position, kind, target }: AttackOption): number {
  const deed = { kind, target: target.id };
  const blows = combinesWith(view, kind)
    ? foreseeAttack(view, withFriends(view, { ...orderFor(position), deed })).blows
    : blowsOf(view, engagementOf(view, position, deed));
  return spBalance(view, blows);
}

function attack(
  view: Situation,
  ready: BoardPiece[],
  enemies: BoardPiece[],
  chance: Chance,
): Action | null {
  const attacks = ready
    .flatMap((piece) => attackOptionsOf(view, piece, cellsOpenTo(view, piece.unit), enemies))
    .map((option) => ({ option, balance: balanceOf(view, option) }));
  const best = bestOf(attacks, ({ balance }) => balance + lot(chance));
  if (!best) return null;
  const { position, kind, target } = best.option;
  const order = withFriends(view, { ...orderFor(position), deed: { kind, target: target.id } });
  const isWanted = ({ position: { unit }, ...other }: AttackOption): boolean =>
    other.target === target &&
    combinesWith(view, other.kind) &&
    unit.at !== position.unit.at &&
    ![order.unit, ...(order.with ?? [])].includes(unit.id);
  const late = combinesWith(view, kind) && attacks.find(({ option }) => isWanted(option));
  if (late) {
    const why = `It is ready to join an attack on ${target.name}.`;
    return explained(view, orderFor(late.option.position), why);
  }
  const average = signed(Math.round(best.balance * 100) / 100);
  const why = `No attack has a better balance than its ${average} ${strengthWord(view, target.id)}.`;
  return explained(view, order, why);
}

function leave(view: Situation, ready: BoardPiece[]): Action | null {
  const [position] = ready.flatMap(({ unit }) => waysOut(view, unit));
  return position ? explained(view, orderFor(position, { kind: 'leave' }), 'This scores.') : null;
}

/** Each unit that would score by leaving heads straight for the edge. */
function run(view: Situation, ready: BoardPiece[], chance: Chance): Action | null {
  const runners = ready.flatMap((piece) => {
    const toGo = marchOut(view, piece.unit);
    return toGo && toGo(piece.cell) < NO_WAY ? { ...piece, toGo } : [];
  });
  const first = bestOf(runners, ({ cell, toGo }) => -toGo(cell));
  if (!first) return null;
  const { unit, toGo } = first;
  const grid = gridOf(view.board);
  const cell = bestOf(cellsOpenTo(view, unit), (one) => lot(chance) - toGo(one)) ?? first.cell;
  const to = grid.squareOf(cell);
  const moved = movedTo(unit, to, grid.bearing(unit.at, to, unit.facing));
  return explained(
    view,
    orderFor({ ...stayingPut(unit), unit: moved }),
    'It is making for the edge.',
  );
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

/** It always advances, and falls back to the best cover that is out of contact. */
export function gainsToRecruit(view: Situation, moves: Moves): number[] {
  return moves.map(({ unit: id, square }) => {
    const unit = placedUnit(view, id);
    if (square === unit.at) return -Infinity;
    const foes = unitsBeside(view, movedTo(unit, square)).filter(({ side }) => side !== unit.side);
    return terrainAt(view, square).cover / 10 - foes.length;
  });
}

/**
 * Leaves the board if that scores, or takes the move and attack with the best expected SP balance.
 * With none it rallies, or else makes for its edge or the nearest enemy.
 */
export const recruit: Player = (view, chance) => {
  const ready = piecesOf(view, readyUnits(view).filter(isPlaced));
  const first = ready[0]?.unit;
  if (!first) return NOTHING_LEFT;
  const enemies = piecesOf(view, placedUnits(view)).filter(({ unit }) => unit.side !== first.side);
  return (
    leave(view, ready) ??
    attack(view, ready, enemies, chance) ??
    rally(view, ready) ??
    run(view, ready, chance) ??
    close(view, ready, enemies, chance) ??
    explained(view, { unit: first.id }, 'No enemy is here.')
  );
};
