import { placedUnit } from '../battle/movement/ground';
import { readyUnits } from '../battle/sequences/sequences';
import type { Action } from '../battle/state/actions';
import type { Situation, Unit } from '../battle/state/state';
import { isMovingOn, markersOf, unitById } from '../battle/state/units';
import type { View } from '../battle/view';
import type { Chance } from '../dice/generator';
import type { Question } from '../dice/requests';
import { describeFacing } from '../grid/facing';
import type { Order, UnitAction } from '../rules/schema/order';
import { listed } from '../util/words';

/** Chooses for the acting side from that side's view. `chance` is its own, never the battle's. */
export type Player = (view: View, chance: Chance) => Action;

/** The choices of a fall-back or an advance. */
export type Moves = NonNullable<Question['moves']>;

const VERBS = { melee: 'attack', shoot: 'shoot at', bombard: 'bombard' } as const;

export function unitActionInWords(view: Situation, deed: UnitAction): string {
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
  const friends = (order.with ?? []).map((id) => unitById(view, id).name);
  const together = friends.length > 0 ? `, together with ${listed(friends)}` : '';
  const turns = view.ruleset.movement.facing && deed?.kind !== 'leave';
  const steps = [
    move + (deed || turns ? '' : together),
    ...(turns ? [`face ${describeFacing(facing)}${deed ? '' : together}`] : []),
    ...(deed ? [unitActionInWords(view, deed) + together] : []),
  ];
  return { type: 'order', order, reason: `${unit.name}: ${listed(steps)}. ${why}` };
}

export const NOTHING_LEFT: Action = {
  type: 'pass',
  reason: 'No unit is left to give an order to.',
};

/** It passes, unless some unit has to hold first: to end an extra move and act again, or to shed a marker. */
export function nothingWorthDoing(view: Situation): Action {
  const sheds = (unit: Unit): boolean =>
    view.sequence.kind === 'cards' &&
    markersOf(view, unit).some(({ clears }) => clears === 'activation');
  const unit = readyUnits(view).find((one) => sheds(one) || (isMovingOn(one) && one.onward?.again));
  if (unit) return explained(view, { unit: unit.id }, 'Nothing is gained by moving.');
  return { type: 'pass', reason: 'Nothing more is worth an order.' };
}
