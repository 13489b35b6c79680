import type { Action } from '#shared/battle/state/actions';
import type { Order, UnitActionKind } from '#shared/rules/schema/order';

/** An order in the making. Whatever it leaves open is filled in to the player's best advantage. */
export interface OrderDraft extends Pick<Order, 'unit' | 'to' | 'facing'> {
  /** Ids of the modifiers ticked by hand. */
  ticked?: string[];
  /** The kind of action that the player asked for. */
  kind?: Exclude<UnitActionKind, 'rally'>;
}

/** What a player has chosen on the board, or been advised, and has yet to give as an order. */
export interface Making {
  draft: OrderDraft | null;
  /** A hint on show. The draft is then the hint's, and not the player's. */
  advice?: Action;
}

/** The move or turn that the player has made on the board and has yet to confirm. */
export function shownMove(making: Making | null): Order | null {
  if (!making?.draft || making.advice) return null;
  const { unit, to, facing } = making.draft;
  return (to ?? facing) ? { unit, ...(to && { to }), ...(facing && { facing }) } : null;
}
