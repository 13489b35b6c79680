import { placedUnits } from '#shared/battle/movement/ground';
import type { Situation } from '#shared/battle/state/state';
import { isWaitingToJoin } from '#shared/battle/state/units';
import type { Choices } from '../board/types';

/** Tells the units that have moved, but may still join an attack, from those that are spent. */
export function waitingBadges(view: Situation): Choices['badges'] {
  return placedUnits(view)
    .filter((unit) => isWaitingToJoin(view, unit))
    .map(({ id }) => ({ base: id, badge: 'waits' }));
}
