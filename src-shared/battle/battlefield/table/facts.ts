import type { AttackAction, Order, StatedFacts } from '../../../rules/schema/order';
import { otherSide, type Side } from '../../../rules/schema/side';
import { ATTACK_MADE, ATTACK_RULES } from '../../../rules/schema/unitType';
import {
  BARE_NAMES,
  bareContext,
  contextOf,
  type Facts,
  type FightContext,
} from '../../fighting/context';
import type { Engagement } from '../../fighting/engagement';
import type { Situation } from '../../state/state';
import { findUnit, typeOf } from '../../state/units';

/** Whatever the umpire leaves unsaid is as plain as it can be: in the open, struck in front. */
export function factsOf({ ruleset }: Situation, stated: StatedFacts = {}): Partial<Facts> {
  const {
    struckIn = 'front',
    moved = false,
    friendTraits = [],
    ticked = [],
    morale,
    values,
  } = stated;
  const terrain = ruleset.terrain.find(({ id }) => id === stated.terrain) ?? ruleset.terrain[0];
  return {
    terrain: terrain ?? null,
    struckIn: ruleset.movement.facing ? struckIn : 'front',
    moved: values?.moved ?? Number(moved),
    friendTraits: () => friendTraits,
    ticked,
    morale,
    values,
  };
}

/** What a combatant attacks with, before any modifier. */
export function attackValue(
  view: Situation,
  id: string,
  kind: AttackAction['kind'],
  stated?: StatedFacts,
): number {
  const unit = findUnit(view, id);
  return stated?.value ?? (unit ? typeOf(view, unit)[ATTACK_RULES[ATTACK_MADE[kind]].value] : 0);
}

function attackingSide(view: Situation, attacker: string, target: string): Side {
  const [own, enemy] = [findUnit(view, attacker), findUnit(view, target)];
  return own?.side ?? (enemy ? otherSide(enemy.side) : (view.acting ?? 0));
}

export function statedEngagement(
  view: Situation,
  order: Order,
  { kind, target }: AttackAction,
): Engagement {
  const { own, enemy, column, range = 1 } = order.stated ?? {};
  const context = (id: string, name: string, side: Side, stated?: StatedFacts): FightContext => {
    const facts = { ...factsOf(view, stated), melee: stated?.value };
    const unit = findUnit(view, id);
    if (!unit) {
      const { markers = [], values = {} } = stated ?? {};
      const traits = view.ruleset.traits.flatMap((one) => (values[one.id] === 1 ? one.id : []));
      return { ...bareContext(name, side, facts), markers, traits };
    }
    return contextOf(view, unit, {
      ...facts,
      tactics: order.tactics?.find((one) => one.unit === id),
    });
  };
  const side = attackingSide(view, order.unit, target);
  return {
    attack: ATTACK_MADE[kind],
    value: attackValue(view, order.unit, kind, own),
    attacker: context(order.unit, BARE_NAMES.attacker, side, own),
    defender: context(target, BARE_NAMES.defender, otherSide(side), enemy),
    column,
    range,
  };
}
