import type { Action } from '#shared/battle/state/actions';
import type { BattleState } from '#shared/battle/state/state';
import { viewFor } from '#shared/battle/view';
import { seededChance } from '#shared/dice/generator';
import { decide } from '#shared/opponent/players';
import type { Order } from '#shared/rules/schema/order';
import type { Computer, Temperament } from '#shared/rules/schema/seat';
import { assertDefined } from '#shared/util/result';

export function decision(
  state: BattleState,
  player: Computer,
  temperament: Temperament = 'balanced',
): Action {
  const view = viewFor(assertDefined(state.acting, 'a side'), state);
  return decide(view, { player, temperament, secret: true, seed: 1 }, seededChance(1));
}

/** The order that a player gives next, with its reason. */
export function nextOrder(
  { state }: { state: BattleState },
  player: Computer,
  temperament?: Temperament,
): Order & { reason: string } {
  const action = decision(state, player, temperament);
  if (action.type !== 'order') throw new Error(`Expected an order, not ${action.type}`);
  return { ...action.order, reason: action.reason ?? '' };
}
