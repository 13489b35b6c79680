import { mechanicOf } from '../../combat/mechanics';
import type { RoundPlan } from '../../combat/parties';
import type { Order } from '../../rules/schema/order';
import { hpLeft, magicLeft, type Tactics } from '../../rules/schema/party';
import { counted, quoted } from '../../util/words';
import type { Situation, Unit } from '../state/state';
import { memberOf } from '../state/units';
import type { Blow } from './engagement';

export function tacticsFor({ tactics = [] }: Pick<Order, 'tactics'>, unit: string): Tactics {
  const { members, targets } = tactics.find((one) => one.unit === unit) ?? {};
  return { ...(members && { members }), ...(targets && { targets }) };
}

/** Each party's own choices, which come before those that its attacker made for it. */
export function ownTactics(orders: readonly Order[]): NonNullable<Order['tactics']> {
  return orders.flatMap(({ unit, tactics = [] }) => tactics.filter((one) => one.unit === unit));
}

/** The order with some of one party's choices changed. The party may be the attacker or its target. */
export function withTactics<O extends Order>(order: O, unit: string, change: Tactics): O {
  const before = tacticsFor(order, unit);
  const members = { ...before.members, ...change.members };
  const others = (order.tactics ?? []).filter((one) => one.unit !== unit);
  return { ...order, tactics: [...others, { unit, ...before, ...change, members }] };
}

/** Who does what in a blow, chosen or by default. `null` where members do not fight. */
export function roundPlanOf({ method, strike }: Blow): RoundPlan | null {
  return mechanicOf(method).parties?.plan(method, strike) ?? null;
}

function refuseChoices(
  unit: Unit,
  enemy: Unit,
  { members = {}, targets = [] }: Tactics,
): string | null {
  const stranger = targets.find((id) => !memberOf(enemy, id));
  if (stranger !== undefined) return `${enemy.name} has no member ${quoted(stranger)}`;
  for (const [id, { does, magicDice = 1 }] of Object.entries(members)) {
    const member = memberOf(unit, id);
    if (!member) return `${unit.name} has no member ${quoted(id)}`;
    if (does === 'cast' && hpLeft(member) > 0 && magicDice > magicLeft(member)) {
      return `${member.name} has ${counted(magicLeft(member), 'magic die', 'magic dice')} left`;
    }
  }
  return null;
}

/** Why the choices on an order do not fit the two units that it sets fighting. */
export function refuseTactics(view: Situation, order: Order): string | null {
  const { deed, tactics = [] } = order;
  const pair = deed && 'target' in deed ? [order.unit, deed.target] : [];
  for (const choices of tactics) {
    const at = pair.indexOf(choices.unit);
    const [unit, enemy] = [pair[at], pair[1 - at]].map((id) => (id ? view.units[id] : undefined));
    if (!unit || !enemy) return `The order sets no fight for ${quoted(choices.unit)}`;
    const cause = refuseChoices(unit, enemy, choices);
    if (cause !== null) return cause;
  }
  return null;
}
