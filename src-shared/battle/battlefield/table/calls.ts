import type { AttackBout, Call } from '../../../rules/schema/bout';
import type { Order } from '../../../rules/schema/order';
import { type Side, otherSide } from '../../../rules/schema/side';
import {
  BARE_NAMES,
  type Facts,
  type FightContext,
  bareContext,
  contextOf,
} from '../../fighting/context';
import type { Engagement } from '../../fighting/engagement';
import type { Situation } from '../../state/state';
import { typeOf, unitById } from '../../state/units';

const ATTACKS = {
  melee: { attack: 'melee', field: 'melee' },
  shoot: { attack: 'shooting', field: 'shooting' },
  bombard: { attack: 'bombardment', field: 'bombard' },
} as const;

export function factsOf({ ruleset }: Situation, call: Call): Partial<Facts> {
  const { struckIn = 'front', moved = false, friendTraits = [], ticked = [], morale } = call;
  const terrain = ruleset.terrain.find(({ id }) => id === call.terrain) ?? ruleset.terrain[0];
  return { terrain: terrain ?? null, struckIn, moved, friendTraits, ticked, morale };
}

/** What a combatant attacks with, before any modifier. */
export function valueOf(view: Situation, call: Call, kind: AttackBout['kind']): number {
  if (call.value !== undefined || call.unit === null) return call.value ?? 0;
  return typeOf(view, unitById(view, call.unit))[ATTACKS[kind].field];
}

function attackingSide(view: Situation, { own, enemy }: AttackBout): Side {
  if (own.unit !== null) return unitById(view, own.unit).side;
  return enemy.unit === null ? (view.acting ?? 0) : otherSide(unitById(view, enemy.unit).side);
}

export function engagementOfBout(
  view: Situation,
  bout: AttackBout,
  tactics: Order['tactics'] = [],
): Engagement {
  const { kind, own, enemy, column } = bout;
  const context = (call: Call, name: string, side: Side): FightContext => {
    const facts = { ...factsOf(view, call), melee: call.value };
    if (call.unit === null)
      return { ...bareContext(name, side, facts), markers: call.markers ?? [] };
    const chosen = tactics.find(({ unit }) => unit === call.unit);
    return contextOf(view, unitById(view, call.unit), { ...facts, tactics: chosen });
  };
  const side = attackingSide(view, bout);
  return {
    attack: ATTACKS[kind].attack,
    value: valueOf(view, own, kind),
    attacker: context(own, BARE_NAMES.attacker, side),
    defender: context(enemy, BARE_NAMES.defender, otherSide(side)),
    column,
  };
}
