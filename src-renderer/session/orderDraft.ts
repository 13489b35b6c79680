import { withFollowers } from '#shared/battle/engine/groups';
import type { Situation } from '#shared/battle/state/state';
import type { Order, UnitActionKind } from '#shared/rules/schema/order';

/** An order in the making. Whatever it leaves open is filled in to the player's best advantage. */
export interface OrderDraft extends Pick<Order, 'unit' | 'to' | 'facing'> {
  /** Ids of the modifiers ticked by hand. */
  ticked?: string[];
  /** The kind of action that the player asked for. */
  kind?: Exclude<UnitActionKind, 'rally' | 'leave'>;
  /** The enemy chosen for a combined attack, while friends are being added to it. */
  target?: string;
  /** The friends added so far. */
  with?: string[];
  /** The friends picked to make the same move, as a group. */
  group?: string[] | undefined;
}

export function withoutTarget({ target: _target, with: _with, ...draft }: OrderDraft): OrderDraft {
  return draft;
}

/** The move that a draft shows, with those of its group that can still follow. `null` if it shows none. */
export function moveIn(view: Situation, { unit, to, facing, group }: OrderDraft): Order | null {
  if (!(to ?? facing)) return null;
  const alone = { unit, ...(to && { to }), ...(facing && { facing }) };
  const [, ...followers] = withFollowers(view, { ...alone, with: group });
  return followers.length > 0 ? { ...alone, with: followers.map((order) => order.unit) } : alone;
}
