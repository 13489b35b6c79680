import { computerToAct } from '#shared/battle/history/decisions';
import { findPlaced, type Placed } from '#shared/battle/movement/ground';
import type { Situation } from '#shared/battle/state/state';
import type { Square } from '#shared/grid/square';

/** Where to fall back or whether to advance, as it is put to a person on the board. */
export interface OfferedMoves {
  /** The one that a click on a square would move. */
  unit: Placed;
  /** All that could make the move: several may have won a melee together. */
  movers: Placed[];
  /** The answer that each square stands for, from 1. */
  answers: Map<Square, number>;
}

/** `chosen` is the unit that was last clicked. */
export function offeredMoves(view: Situation, chosen: string | null): OfferedMoves | null {
  const { owed } = view;
  if (owed?.kind !== 'question' || !owed.moves || computerToAct(view)) return null;
  const ids = new Set(owed.moves.map(({ unit }) => unit));
  const movers = [...ids].flatMap((id) => findPlaced(view, id) ?? []);
  const unit = movers.find(({ id }) => id === chosen) ?? movers[0];
  if (!unit) return null;
  const answers = new Map<Square, number>();
  for (const [at, move] of owed.moves.entries()) {
    // Among several, a click on a unit chooses it, and so cannot also mean that it stays.
    const isChoosing = movers.length > 1 && move.square === unit.at;
    if (move.unit === unit.id && !isChoosing) answers.set(move.square, at + 1);
  }
  return { unit, movers, answers };
}
