import { ableUnits } from '../../battle/engine/idleness';
import { verdictAtTurnLimit } from '../../battle/fighting/victory';
import { isPlaced, placedUnit, placedUnits, type Placed } from '../../battle/movement/ground';
import { hasBars } from '../../battle/sequences/bars';
import { readyUnits } from '../../battle/sequences/sequences';
import type { Action } from '../../battle/state/actions';
import type { View } from '../../battle/view';
import type { Chance } from '../../dice/generator';
import type { Order } from '../../rules/schema/order';
import { explained, type Player } from '../player';
import { gainsByLeaving } from '../survey/aims';
import { springsAmbush } from './ambush';
import { bluffOrder, searchOrder } from './search';

// What any computer player does differently in fog. Like the player, it reads only its side's view.

/** Where orders are few, a dummy is this many times less likely than a unit to be given the next. */
const THRIFT = 3;

/** As if some units had had their go, so that a player gives them no order. */
function without(view: View, units: readonly Placed[]): View {
  if (units.length === 0) return view;
  const done = units.map((unit) => [unit.id, { ...unit, acted: true }] as const);
  return { ...view, units: { ...view.units, ...Object.fromEntries(done) } };
}

function areOrdersFew(view: View): boolean {
  return hasBars(view) || view.sequence.kind === 'cards';
}

/** The first of some units that has somewhere to go. */
function firstMove(
  units: readonly Placed[],
  orderOf: (unit: Placed) => Order | null,
): Order | null {
  for (const unit of units) {
    const order = orderOf(unit);
    if (order) return order;
  }
  return null;
}

/** Whether an order does something, or goes towards an objective or a way off the board. */
function hasPurpose(view: View, { unit: id, to, deed }: Order): boolean {
  const unit = placedUnit(view, id);
  const isMove = to !== undefined && to !== unit.at;
  const hasErrand = view.objectives.some(
    ({ holder, square }) => holder !== unit.side || square === to,
  );
  return deed !== undefined || gainsByLeaving(view, unit) || (isMove && hasErrand);
}

/** With no enemy in view, and no win in waiting, a unit with nothing better to do goes looking. */
function search(view: View, action: Action, chance: Chance): Action | null {
  const side = view.acting;
  const isAlone = placedUnits(view).every((unit) => unit.side === side);
  if (!isAlone || verdictAtTurnLimit(view).winner === side) return null;
  const order = action.type === 'order' ? action.order : undefined;
  if (order && hasPurpose(view, order)) return null;
  const idle = ableUnits(view)
    .filter(isPlaced)
    .filter((unit) => (!order || order.unit === unit.id) && !unit.dummy)
    .filter(({ at }) => !view.objectives.some(({ square }) => square === at));
  const move = firstMove(idle, (unit) => searchOrder(view, unit, chance));
  return move && explained(view, move, 'It is looking for the enemy.');
}

/** A hidden unit holds, unless it has good cause not to. An order that this saves goes to another. */
function command(player: Player, view: View, chance: Chance): Action {
  const chosen = player(view, chance);
  const action = search(view, chosen, chance) ?? chosen;
  if (action.type !== 'order') return action;
  const unit = placedUnit(view, action.order.unit);
  if (unit.concealed !== 'hidden' || springsAmbush(view, unit, action.order)) return action;
  if (areOrdersFew(view) && !unit.acted) return command(player, without(view, [unit]), chance);
  return explained(view, { unit: unit.id }, 'It lies in wait.');
}

export function inFog(player: Player): Player {
  return (view, chance) => {
    if (view.sight === undefined) return player(view, chance);
    const able = ableUnits(view).filter(isPlaced);
    const dummies = able.filter(({ dummy }) => dummy);
    // With orders enough for all, a real unit that stays put is told to hold.
    const hold = ({ id }: Placed): Order | null => (areOrdersFew(view) ? null : { unit: id });
    const bluff = (): Action | null => {
      const order = firstMove(dummies, (dummy) => bluffOrder(view, dummy, chance) ?? hold(dummy));
      return order && explained(view, order, 'It acts as a real unit would.');
    };
    // Dummies that always went first, or last, would be known by that.
    const lots = able.length * (areOrdersFew(view) ? THRIFT : 1);
    const early = dummies.length > 0 && chance.die(lots) <= dummies.length ? bluff() : null;
    if (early) return early;
    const waiting = readyUnits(view)
      .filter(isPlaced)
      .filter(({ dummy }) => dummy);
    const action = command(player, without(view, waiting), chance);
    const isSpare = action.type !== 'order' || placedUnit(view, action.order.unit).dummy;
    return (isSpare && (bluff() ?? holdFor(view, action))) || action;
  };
}

/** A sequence that calls on a dummy by name has a player order it, which must not walk it into view. */
function holdFor(view: View, action: Action): Action {
  return action.type === 'order'
    ? explained(view, { unit: action.order.unit }, 'It would be seen.')
    : action;
}

/** The enemy reads a reason, which may name the friends that an order counts on. */
export function keepingSecrets(view: View, action: Action): Action {
  if (view.sight === undefined || action.type !== 'order') return action;
  const { order, reason } = action;
  const namesOne = Object.values(view.units).some(
    ({ side, concealed, name }) => side === view.acting && concealed && reason?.includes(name),
  );
  return namesOne ? { type: 'order', order } : action;
}
