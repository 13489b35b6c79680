import { ORDER_PARTS } from '../../rules/schema/order';
import { possessive } from '../../util/words';
import { battlefieldOf } from '../battlefield/battlefields';
import { hasBars, refuseByPrice, restraintOn } from '../sequences/bars';
import { declaredOrders } from '../sequences/declaring';
import { stageNow } from '../sequences/goes';
import { readyUnits, sequenceOf, unitsLeftToOrder } from '../sequences/sequences';
import type { Unit } from '../state/pieces';
import type { Situation } from '../state/state';
import type { Task } from '../state/tasks';
import { sideName } from '../state/units';

// Who can act, and why the others cannot.

/** The units that are ready, and can do something besides hold. */
export function ableUnits(view: Situation): Unit[] {
  const ready = readyUnits(view);
  return hasBars(view)
    ? ready.filter((unit) => battlefieldOf(view).canDoAnything(view, unit))
    : ready;
}

/** A stage in which nobody can do anything is passed over, unless only the players can see that. */
export function skipIfIdle(view: Situation): Task[] {
  const battlefield = battlefieldOf(view);
  const isOpen = sequenceOf(view)
    .ready(view)
    .some((unit) => battlefield.canDoAnything(view, unit));
  return isOpen || battlefield.asksPlayers ? [] : [{ do: 'pass' }];
}

/** Why a unit on the table cannot be given an order now; `null` if it can. */
export function whyIdle(view: Situation, unit: Unit): string | null {
  const { acting, verdict } = view;
  const battlefield = battlefieldOf(view);
  if (verdict) return 'The battle is over';
  if (
    sequenceOf(view)
      .ready(view)
      .some(({ id }) => id === unit.id)
  ) {
    if (battlefield.canDoAnything(view, unit)) return null;
    const allowed = stageNow(view)?.allows ?? ORDER_PARTS;
    const unpaid = allowed.includes('move') && refuseByPrice(view, unit, ['move']);
    return unpaid || (refuseByPrice(view, unit, allowed) ?? 'It has nothing to do in this stage');
  }
  const restraint = restraintOn(view, unit);
  if (restraint) return restraint;
  if (declaredOrders(view).some((order) => order.unit === unit.id)) return 'It has its order';
  if (unit.acted) return 'It has acted';
  if (acting !== null && acting !== unit.side)
    return `It is ${possessive(sideName(view, acting))} go`;
  return unitsLeftToOrder(view) > 0 ? 'Its go is not now' : 'The card has no activation left';
}
