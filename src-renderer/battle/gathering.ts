// A combined attack in the making: its target is chosen, and friends are being added to it.
import { orderToJoin, refusePartners } from '#shared/battle/engine/combining';
import { foreseePartners } from '#shared/battle/foresight/foreseen';
import { findPlaced, type Placed } from '#shared/battle/movement/ground';
import type { Situation } from '#shared/battle/state/state';
import type { Order } from '#shared/rules/schema/order';
import type { OrderDraft } from '../session/orderDraft';
import { attackOn, type Intent } from './intent';

export interface Gathering {
  /** Its order names those that have been added. */
  intent: Intent;
  /** All that could join. `refusal` says why one cannot, now that others have. */
  friends: { unit: Placed; joins: boolean; refusal: string | null }[];
}

function adding(order: Order, id: string): Order {
  return { ...order, with: [...(order.with ?? []), id] };
}

/** Worked out afresh from the draft, so that an overrule can never leave it naming the impossible. */
export function gatheringOf(view: Situation, draft: OrderDraft | null): Gathering | null {
  const target = draft?.target === undefined ? undefined : findPlaced(view, draft.target);
  const alone = draft && target && attackOn(view, draft, target);
  if (!alone || alone.refusal) return null;
  const able = foreseePartners(view, alone.order);
  const order = (draft.with ?? [])
    .filter((id) => able.some((unit) => unit.id === id))
    .reduce(
      (soFar, id) => (refusePartners(view, adding(soFar, id)) ? soFar : adding(soFar, id)),
      alone.order,
    );
  const friends = able.map((unit) => {
    const joins = order.with?.includes(unit.id) ?? false;
    const failure = joins ? null : refusePartners(view, adding(order, unit.id));
    return { unit, joins, refusal: failure?.problems[0]?.message ?? null };
  });
  return { intent: { ...alone, order }, friends };
}

/** For a friend that is not among those who could. */
export function whyNotJoining(view: Situation, order: Order, { id, name }: Placed): string {
  const joining = orderToJoin(view, order, id);
  return `${name} cannot join. ${typeof joining === 'string' ? joining : 'This move blocks its sight'}.`;
}

/** Whether no more can be added. */
function isFull({ friends }: Gathering): boolean {
  return friends.every(({ joins, refusal }) => joins || refusal !== null);
}

/** The partners once one friend is ticked or unticked or, with none named, once all are. */
export function toggledPartners(gathering: Gathering, id?: string): string[] {
  const { with: ids = [] } = gathering.intent.order;
  if (id !== undefined) return ids.includes(id) ? ids.filter((one) => one !== id) : [...ids, id];
  const others = gathering.friends.filter(({ joins }) => !joins).map(({ unit }) => unit.id);
  return isFull(gathering) ? [] : [...ids, ...others];
}
