import type { Badge } from '#shared/art/signs';
import { placedUnits, type Placed } from '#shared/battle/movement/ground';
import { mustAttack } from '#shared/battle/orders/wholeOrders';
import { readyUnits } from '#shared/battle/sequences/sequences';
import type { Situation } from '#shared/battle/state/state';
import { isWaitingToJoin } from '#shared/battle/state/units';
import { describeOnward } from '#shared/present/standings';
import type { Choices } from '../board/types';

function badgeOf(view: Situation, unit: Placed, isReady: boolean): Badge | null {
  if (unit.held) return unit.side === view.acting || unit.held.turn !== undefined ? 'holds' : null;
  if (isReady && describeOnward(unit)) return 'goesOn';
  if (isReady && mustAttack(view, unit)) return 'mustAttack';
  return isWaitingToJoin(view, unit) ? 'waits' : null;
}

/** Marks the units that are neither simply ready nor simply spent. */
export function badgesOf(view: Situation): NonNullable<Choices['badges']> {
  const ready = readyUnits(view);
  return placedUnits(view).flatMap((unit) => {
    const badge = view.verdict ? null : badgeOf(view, unit, ready.includes(unit));
    return badge ? { base: unit.id, badge } : [];
  });
}
