// A group move in the making: one unit's move is on show, and friends are being added to it.
import { possibleFollowers, withFollowers } from '#shared/battle/engine/groups';
import { placedUnit, type Placed } from '#shared/battle/movement/ground';
import { readyUnits } from '#shared/battle/sequences/sequences';
import type { Situation } from '#shared/battle/state/state';
import type { Square } from '#shared/grid/square';
import type { Order } from '#shared/rules/schema/order';
import { moveIn, type OrderDraft } from '../session/orderDraft';

export interface GroupMove {
  /** It names those that have been added. */
  order: Order;
  /** All that could move too, each with its `move` once it has been added. */
  friends: { unit: Placed; move: Order | undefined }[];
}

function followersOf(view: Situation, order: Order, ids: readonly string[]): Order[] {
  return withFollowers(view, { ...order, with: [...ids] }).slice(1);
}

function wouldFollow(view: Situation, order: Order, ids: readonly string[], id: string): boolean {
  return followersOf(view, order, [...ids, id]).some(({ unit }) => unit === id);
}

/** `null` unless a move is on show which some friend could make too. */
export function groupingOf(view: Situation, draft: OrderDraft | null): GroupMove | null {
  const mayGroup = draft && view.ruleset.orders?.groups && !draft.target && !draft.kind;
  const order = mayGroup ? moveIn(view, draft) : null;
  if (!order) return null;
  const { with: ids = [] } = order;
  const [moves, largest] = [followersOf(view, order, ids), possibleFollowers(view, order)];
  // A card may order too few for the largest group, whose members are then not the only choice.
  const friends = readyUnits(view)
    .filter(
      ({ id }) => largest.some(({ unit }) => unit === id) || wouldFollow(view, order, ids, id),
    )
    .map(({ id }) => ({ unit: placedUnit(view, id), move: moves.find(({ unit }) => unit === id) }));
  return friends.length > 0 ? { order, friends } : null;
}

/** The group once one friend is ticked or unticked or, with none named, once all are. */
export function toggledFollowers(view: Situation, { order }: GroupMove, id?: string): string[] {
  const { with: ids = [] } = order;
  const largest = possibleFollowers(view, order).map(({ unit }) => unit);
  if (id === undefined) return ids.length < largest.length ? largest : [];
  if (ids.includes(id)) return ids.filter((one) => one !== id);
  if (wouldFollow(view, order, ids, id)) return [...ids, id];
  // One at the far end of the line brings those that link it to the rest.
  const links = largest
    .filter((one) => one !== id && !ids.includes(one))
    .reduceRight(
      (needed, one) => {
        const fewer = needed.filter((other) => other !== one);
        return wouldFollow(view, order, fewer, id) ? fewer : needed;
      },
      largest.filter((one) => one !== id),
    );
  return [...new Set([...ids, ...links, id])];
}

/** The friend that is drawn on a square or, failing that, has left it. */
export function followerOn({ friends }: GroupMove, square: Square): Placed | undefined {
  const drawn = friends.find(({ unit, move }) => (move?.to ?? unit.at) === square);
  return (drawn ?? friends.find(({ unit }) => unit.at === square))?.unit;
}
