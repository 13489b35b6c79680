import { isPlaced, placedUnits, type Placed } from '../../battle/movement/ground';
import { mustAttack } from '../../battle/orders/wholeOrders';
import { barTo, priceOf } from '../../battle/sequences/bars';
import { readyUnits } from '../../battle/sequences/sequences';
import type { Action } from '../../battle/state/actions';
import { counterKey } from '../../battle/state/counters';
import type { Situation } from '../../battle/state/state';
import { isMovingOn } from '../../battle/state/units';
import type { Chance } from '../../dice/generator';
import { sum } from '../../util/lists';
import { explained, NOTHING_LEFT, nothingWorthDoing, type Player } from '../player';
import { attacksOpenTo, isRationed, waitFor } from '../survey/leeway';
import { canRally, gainOfOwnRally } from '../survey/rallies';
import { piecesOf, type BoardPiece } from '../survey/roles';
import { attack } from './attack';
import { close, leave, run } from './march';

/** In SP. A rally by procedure that gains less is not worth standing still for. */
const WORTH_A_RALLY = 0.15;

export function rally(view: Situation, ready: BoardPiece[]): Action | null {
  const unit = ready.find(
    ({ unit: one }) => canRally(view, one) && (gainOfOwnRally(view, one) ?? 1) > WORTH_A_RALLY,
  )?.unit.id;
  if (unit === undefined) return null;
  if (waitFor(view, 'rally')) return explained(view, { unit }, 'It will rally later.');
  return explained(view, { unit, deed: { kind: 'rally' } }, 'It has no attack to make.');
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
