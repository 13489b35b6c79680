import { possibleJoiners } from '../battle/engine/combining';
import { possibleFollowers } from '../battle/engine/groups';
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
  type Placed,
} from '../battle/movement/ground';
import { engagementOf } from '../battle/orders/facts';
import { mustAttack } from '../battle/orders/wholeOrders';
import { barTo, hasBars, priceOf } from '../battle/sequences/bars';
import { readyUnits, unitsLeftToOrder } from '../battle/sequences/sequences';
import type { Action } from '../battle/state/actions';
import { counterKey } from '../battle/state/counters';
import type { Situation } from '../battle/state/state';
import { isMovingOn, strengthWord } from '../battle/state/units';
import type { Chance } from '../dice/generator';
import { gridOf, type Cell } from '../grid/grid';
import type { Order } from '../rules/schema/order';
import type { Side } from '../rules/schema/side';
import { bestOf, sum } from '../util/lists';
import { assertDefined } from '../util/result';
import { signed } from '../util/words';
import { explained, NOTHING_LEFT, nothingWorthDoing, type Moves, type Player } from './player';
import { aimsOf } from './survey/aims';
import {
  cellsOpenTo,
  combinesWith,
  orderFor,
  stayingPut,
  withFriends,
  type AttackOption,
} from './survey/attacks';
import { playsOf, type Hand } from './survey/cards';
import {
  attacksDemandedOf,
  attacksOpenTo,
  cellsNowOpenTo,
  isDemanded,
  isRationed,
  orderNow,
  waitFor,
  waysOut,
} from './survey/leeway';
import { marchOut, NO_WAY } from './survey/marches';
import { nearestFoe } from './survey/matchUp';
import { canRally, gainOfOwnRally } from './survey/rallies';
import { piecesOf, type BoardPiece } from './survey/roles';

/** In SP. A rally by procedure that gains less is not worth standing still for. */
const WORTH_A_RALLY = 0.15;

/** Breaks ties, which would otherwise always fall the same way. It outweighs no real difference. */
function lot(chance: Chance): number {
  return chance.die(1000) * 1e-12;
}

/** With every friend that can join in from where it stands. */
function withAll(view: Situation, order: AttackOrder): AttackOrder {
  const friends = possibleJoiners(view, order).map(({ id }) => id);
  return withFriends(view, order, friends);
}

function balanceOf(view: Situation, { position, kind, target }: AttackOption): number {
  const deed = { kind, target: target.id };
  const blows =
    combinesWith(view, kind) && !waitFor(view, kind)
      ? foreseeAttack(view, withAll(view, { ...orderFor(position), deed })).blows
      : blowsOf(view, engagementOf(view, position, deed));
  return spBalance(view, blows);
}

/** One that is bound to attack makes just those attacks. */
function attacksOf(view: Situation, piece: BoardPiece, enemies: BoardPiece[]): AttackOption[] {
  const demanded = attacksDemandedOf(view, piece.unit);
  if (demanded.length > 0) return demanded;
  return attacksOpenTo(view, piece, cellsNowOpenTo(view, piece.unit), enemies);
}

function attack(
  view: Situation,
  ready: BoardPiece[],
  enemies: BoardPiece[],
  chance: Chance,
): Action | null {
  const attacks = ready
    .flatMap((piece) => attacksOf(view, piece, enemies))
    .map((option) => ({ option, balance: balanceOf(view, option) }))
    .filter(
      ({ option: { position, kind }, balance }) =>
        balance > 0 || isDemanded(view, kind) || !aimsOf(view)?.isVital(position.unit),
    );
  const best = bestOf(attacks, ({ balance }) => balance + lot(chance));
  if (!best) return null;
  const { position, kind, target } = best.option;
  const deed = { kind, target: target.id };
  if (waitFor(view, kind))
    return explained(view, orderNow(view, position, deed), `It will attack ${target.name} later.`);
  const order = withAll(view, { ...orderFor(position), deed });
  const isWanted = ({ position: { unit }, ...other }: AttackOption): boolean =>
    other.target === target &&
    combinesWith(view, other.kind) &&
    unit.at !== position.unit.at &&
    !hasBars(view) &&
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

/** Where the rules have groups, it takes along all who can follow. */
function marchOrder(view: Situation, unit: Placed, moved: Placed): Order {
  const order = orderFor({ ...stayingPut(unit), unit: moved });
  const followers = view.ruleset.orders?.groups ? possibleFollowers(view, order) : [];
  return followers.length > 0 ? { ...order, with: followers.map((one) => one.unit) } : order;
}

/** Each unit that would score by leaving heads straight for the edge. */
function run(view: Situation, ready: BoardPiece[], chance: Chance): Action | null {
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

function rally(view: Situation, ready: BoardPiece[]): Action | null {
  const unit = ready.find(
    ({ unit: one }) => canRally(view, one) && (gainOfOwnRally(view, one) ?? 1) > WORTH_A_RALLY,
  )?.unit.id;
  if (unit === undefined) return null;
  if (waitFor(view, 'rally')) return explained(view, { unit }, 'It will rally later.');
  return explained(view, { unit, deed: { kind: 'rally' } }, 'It has no attack to make.');
}

/** The unit nearest to an enemy goes first, to clear the way for those behind it. */
function close(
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

/** It always advances, and falls back to the best cover that is out of contact. */
export function gainsToRecruit(view: Situation, moves: Moves): number[] {
  return moves.map(({ unit: id, square }) => {
    const unit = placedUnit(view, id);
    if (square === unit.at) return -Infinity;
    const foes = unitsBeside(view, movedTo(unit, square)).filter(({ side }) => side !== unit.side);
    return terrainAt(view, square).cover / 10 - foes.length;
  });
}

/** It plays the card that orders most units, counting double those with an enemy in reach. */
export function cardsToRecruit(view: Situation, side: Side, hand: Hand): number[] {
  const grid = gridOf(view.board);
  return playsOf(view, side, hand).map(({ table, gain }) => {
    const worths = piecesOf(view, readyUnits(table).filter(isPlaced)).map(({ unit, role }) => {
      const foe = nearestFoe(view, unit);
      return foe && grid.distance(unit.at, foe.at) <= role.reach ? 2 : 1;
    });
    return gain + sum(worths.sort((a, b) => b - a).slice(0, unitsLeftToOrder(table)));
  });
}

/** Whether a move would leave too little to pay for the attacks that others have moved up to make. */
function isTooDear(view: Situation, unit: Placed, enemies: BoardPiece[]): boolean {
  const price = priceOf(view, unit, ['move']);
  if (!price) return false;
  const keyOf = (one: Placed): string | null =>
    counterKey(price.counter, { unit: one, side: one.side });
  const moved = placedUnits(view).filter(
    (one) => one.acted && one.side === unit.side && keyOf(one) === keyOf(unit),
  );
  const owing = piecesOf(view, moved).map((piece) => {
    const later = attacksOpenTo(view, piece, [piece.cell], enemies).find(({ kind }) =>
      waitFor(view, kind),
    );
    return (later && priceOf(view, piece.unit, [later.kind])?.cost) ?? 0;
  });
  return sum(owing) > 0 && price.cost + sum(owing) > price.funds;
}

function command(
  view: Situation,
  able: BoardPiece[],
  enemies: BoardPiece[],
  chance: Chance,
): Action | null {
  const ready = able.filter(
    ({ unit }) => mustAttack(view, unit) || !isTooDear(view, unit, enemies),
  );
  const free = ready.filter(({ unit }) => !mustAttack(view, unit));
  const movers = free.filter(({ unit }) => !barTo(view, unit, 'move'));
  return (
    leave(view, free) ??
    attack(view, ready, enemies, chance) ??
    rally(view, free) ??
    run(view, movers, chance) ??
    close(view, movers, enemies, chance)
  );
}

/**
 * Leaves the board if that scores, or takes the move and attack with the best expected SP balance.
 * With none it rallies, or else makes for its edge or the nearest enemy. Extra moves come first.
 */
export const recruit: Player = (view, chance) => {
  const ready = piecesOf(view, readyUnits(view).filter(isPlaced));
  const first = ready[0]?.unit;
  if (!first) return NOTHING_LEFT;
  const enemies = piecesOf(view, placedUnits(view)).filter(({ unit }) => unit.side !== first.side);
  const moving = ready.filter(({ unit }) => isMovingOn(unit));
  const action = command(view, moving, enemies, chance) ?? command(view, ready, enemies, chance);
  if (action) return action;
  return isRationed(view, ready)
    ? nothingWorthDoing(view)
    : explained(view, { unit: first.id }, 'No enemy is here.');
};
