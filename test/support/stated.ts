import type { Action } from '#shared/battle/state/actions';
import { type AttackAction, BARE_NUMBERS, type StatedFacts } from '#shared/rules/schema/order';

/** A combatant as an umpire describes it. One with no unit is bare numbers. */
export type Stated = StatedFacts & { unit?: string | null };

/** An umpire's order for one combatant to attack another. */
export function attackOrder(kind: AttackAction['kind'], attacker: Stated, defender: Stated) {
  const [{ unit, ...own }, { unit: target, ...enemy }] = [attacker, defender];
  const deed = { kind, target: target ?? BARE_NUMBERS };
  const order = { unit: unit ?? BARE_NUMBERS, deed, stated: { own, enemy } };
  return { type: 'order', order } satisfies Action;
}

export function planOrder(unit: string, place: string): Action {
  return { type: 'order', order: { unit, deed: { kind: 'plan', square: place } } };
}
