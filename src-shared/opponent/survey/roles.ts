import type { Ruleset } from '../../rules/schema/ruleset';
import type { UnitType } from '../../rules/schema/unitType';

/** Whether some modifier helps the friends that stand next to it, as a commander does. */
export function isLeader({ modifiers }: Ruleset, { traits }: UnitType): boolean {
  if (traits.length === 0) return false;
  return modifiers.some(
    ({ amount, when }) =>
      amount > 0 &&
      when.some(
        (one) =>
          one.test === 'friendAdjacent' &&
          one.who === 'self' &&
          !one.not &&
          traits.includes(one.trait),
      ),
  );
}

/** Whether it does most of its fighting by bombardment. */
export function isGun({ bombard, melee, shooting }: UnitType): boolean {
  return bombard > Math.max(melee, shooting);
}
