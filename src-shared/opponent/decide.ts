import type { Action } from '../battle/state/actions';
import type { View } from '../battle/view';
import { type Chance, seededChance } from '../dice/generator';
import type { Seat } from '../rules/schema/seat';
import { playerFor } from './players';
import { DOCTRINES } from './veteran/doctrine';
import { veteran } from './veteran/veteran';

/** What the computer in a seat does next. `view` is that of the acting side. */
export function decide(view: View, seat: Seat, chance: Chance): Action {
  return playerFor(seat)(view, chance);
}

/**
 * What the veteran would do in the acting side's place. Its reason is for that side alone, since it
 * names the square of any plot.
 */
export function hint(view: View): Action {
  const action = veteran({ ...DOCTRINES.balanced, whim: 0 })(view, seededChance(0));
  if (action.type !== 'order' || action.order.deed?.kind !== 'plan') return action;
  return { ...action, reason: `${action.reason} Plot on ${action.order.deed.square}.` };
}
