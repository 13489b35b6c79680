import { placedUnit } from '../battle/movement/ground';
import type { Action } from '../battle/state/actions';
import type { Situation } from '../battle/state/state';
import { unitById } from '../battle/state/units';
import type { View } from '../battle/view';
import type { Chance } from '../dice/generator';
import type { Order, UnitAction } from '../rules/schema/order';

/** Chooses for the acting side from that side's view. `chance` is its own, never the battle's. */
export type Player = (view: View, chance: Chance) => Action;

const VERBS = { melee: 'attack', shoot: 'shoot at', bombard: 'bombard' } as const;

function unitActionInWords(view: Situation, deed: UnitAction): string {
  if (deed.kind === 'rally') return 'rally';
  if (deed.kind === 'leave') return 'leave the board';
  // Both sides read the reason, so the square stays out of it.
  if (deed.kind === 'plan') return 'plot fire in secret';
  const target = unitById(view, deed.target);
  return `${VERBS[deed.kind]} ${target.name}${target.at ? ` in ${target.at}` : ''}`;
}

/** The reason words the order as a command, so that its verbs suit "Hussars" and "General" alike. */
export function explained(view: Situation, order: Order, why: string): Action {
  const unit = placedUnit(view, order.unit);
  const { to = unit.at, facing = unit.facing, deed } = order;
  const move = to === unit.at ? `stay in ${to}` : `move from ${unit.at} to ${to}`;
  const rest = deed
    ? `, face ${facing} and ${unitActionInWords(view, deed)}`
    : ` and face ${facing}`;
  return { type: 'order', order, reason: `${unit.name}: ${move}${rest}. ${why}` };
}

export const NOTHING_LEFT: Action = {
  type: 'pass',
  reason: 'No unit is left to give an order to.',
};
