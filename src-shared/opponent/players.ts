import { possiblePartners } from '../battle/engine/combining';
import { possibleFollowers } from '../battle/engine/groups';
import { ableUnits } from '../battle/engine/idleness';
import { isPlaced } from '../battle/movement/ground';
import { legalOrders } from '../battle/orders/wholeOrders';
import type { Action } from '../battle/state/actions';
import type { View } from '../battle/view';
import { seededChance, type Chance } from '../dice/generator';
import { hasTemperament, type Seat } from '../rules/schema/seat';
import { answerOwed } from './answers';
import { inFog, keepingSecrets } from './fog/inFog';
import { marshal } from './marshal/marshal';
import { explained, NOTHING_LEFT, type Player } from './player';
import { recruit } from './recruit/recruit';
import { sentry } from './sentry';
import { DOCTRINES } from './veteran/doctrine';
import { veteran } from './veteran/veteran';

/**
 * Picks a unit, then a kind of action, then an order of that kind. Picking among all orders alike
 * would seldom attack, since most orders are plain moves.
 */
export const random: Player = (view, chance) => {
  if (view.owed?.kind === 'question')
    return { type: 'answer', choice: chance.die(view.owed.choices.length) };
  const units = ableUnits(view).filter(isPlaced);
  if (units.length === 0) return { type: 'pass' };
  const orders = legalOrders(view, chance.pick(units));
  const kind = chance.pick([...new Set(orders.map(({ deed }) => deed?.kind))]);
  const order = chance.pick(orders.filter(({ deed }) => deed?.kind === kind));
  const [friend] = order.deed
    ? possiblePartners(view, order).map(({ id }) => id)
    : possibleFollowers(view, order).map(({ unit }) => unit);
  return {
    type: 'order',
    order: friend && chance.die(2) === 1 ? { ...order, with: [friend] } : order,
  };
};

/** A computer player. Only the veteran and the marshal heed their temperament. */
export type Contender = Pick<Seat, 'player' | 'temperament'>;

export const BEST_PLAYER: Contender = { player: 'veteran', temperament: 'balanced' };

const explainedRandom: Player = (view, chance) => {
  const action = random(view, chance);
  if (action.type === 'order') return explained(view, action.order, 'Drawn by lot.');
  return action.type === 'pass' ? NOTHING_LEFT : action;
};

/** The veteran's reasons take time to work out, and can be left off where nobody will read them. */
export function playerFor({ player, temperament }: Contender, givesReasons = true): Player {
  if (player === 'random') return explainedRandom;
  const doctrine = hasTemperament(player) ? DOCTRINES[temperament] : null;
  const thinker = player === 'marshal' ? marshal : veteran;
  const commander =
    player === 'sentry' ? sentry : inFog(doctrine ? thinker(doctrine, givesReasons) : recruit);
  return (view, chance) =>
    answerOwed(view, doctrine, chance) ?? keepingSecrets(view, commander(view, chance));
}

/** `rash veteran`. */
export function describeContender({ player, temperament }: Contender): string {
  return hasTemperament(player) && temperament !== 'balanced' ? `${temperament} ${player}` : player;
}

/** What the computer in a seat does next. `view` is that of the side that must decide. */
export function decide(view: View, seat: Seat, chance: Chance): Action {
  return playerFor(seat)(view, chance);
}

/**
 * What the veteran would do in the acting side's place. Its reason is for that side alone, since it
 * names the square of any plot.
 */
export function hint(view: View): Action {
  if (view.owed) return playerFor(BEST_PLAYER)(view, seededChance(0));
  const action = inFog(veteran({ ...DOCTRINES.balanced, whim: 0 }))(view, seededChance(0));
  if (action.type !== 'order' || action.order.deed?.kind !== 'plan') return action;
  return { ...action, reason: `${action.reason} Plot on ${action.order.deed.square}.` };
}
