import { BARE_NUMBERS, targetOf, type AttackAction, type Order } from '../../rules/schema/order';
import { LIMITS } from '../../util/limits';
import { groupedBy } from '../../util/lists';
import { fail, type Failure } from '../../util/result';
import type { Origins } from '../battlefield/battlefield';
import { battlefieldOf } from '../battlefield/battlefields';
import { attackValue } from '../battlefield/table/facts';
import { isStuckIn } from '../movement/zones';
import { restraintOn } from '../sequences/bars';
import { ordersWait } from '../sequences/declaring';
import { cardInPlay } from '../sequences/goes';
import { unitsLeftToOrder } from '../sequences/sequences';
import type { Attacker, FightRound, Situation, Unit } from '../state/state';
import { findUnit, isPresent, presentUnits, unitById } from '../state/units';

// Several units on one target, under rules that add their values into one attack.

function combines({ ruleset }: Situation, { deed }: Order): boolean {
  return ruleset.movement.combine.some((kind) => kind === deed?.kind);
}

/** Whether a unit that only moves or holds could yet be called into a friend's attack. */
export function mayStillJoin(view: Situation, { unit }: Order, origins: Origins): boolean {
  const { movement } = view.ruleset;
  if (movement.combine.length === 0 || ordersWait(view) || unit === BARE_NUMBERS) return false;
  const [mover, from] = [unitById(view, unit), origins[unit]];
  // One that withdrew from an enemy cannot attack.
  return !(from && isStuckIn(view, { ...mover, at: from }));
}

/** The order by which a unit would join an attack, or why it cannot. */
export function orderToJoin(view: Situation, leader: Order, id: string): Order | string {
  const { deed } = leader;
  if (!deed || !('target' in deed) || !combines(view, leader))
    return 'That attack does not combine with others';
  if (ordersWait(view))
    return `In ${view.sequence.kind === 'phased' ? 'a phase' : 'this stage'}, attacks combine when each unit declares the same target`;
  const [unit, first] = [findUnit(view, id), findUnit(view, leader.unit)];
  if (!unit || !isPresent(unit) || unit.side !== first?.side || unit === first)
    return 'Only another unit of its side can join';
  if (unit.dummy) return 'A dummy can only move';
  if (unit.acted && !unit.mayJoin) return 'It has done its fighting for now';
  const restraint = restraintOn(view, unit);
  if (restraint) return restraint;
  const joining = battlefieldOf(view).orderToJoin(view, unit, deed);
  // It would otherwise add its Melee with no risk of a reply.
  const isSheltered =
    typeof joining !== 'string' && joining.deed?.kind === 'melee' && deed.kind !== 'melee';
  return isSheltered ? 'A unit that fights hand to hand can only join a melee' : joining;
}

/** The friends that could be added to an attack, given those that it has already. */
export function possiblePartners(view: Situation, order: Order): Unit[] {
  if (!combines(view, order)) return [];
  return presentUnits(view).filter(
    ({ id }) => refusePartners(view, { ...order, with: [...(order.with ?? []), id] }) === null,
  );
}

export function refusePartners(view: Situation, order: Order): Failure | null {
  const { with: ids = [] } = order;
  for (const [at, id] of ids.entries()) {
    const joining = ids.indexOf(id) < at ? 'It is named twice' : orderToJoin(view, order, id);
    if (typeof joining === 'string')
      return fail('illegal', `${joining}.`, findUnit(view, id)?.name ?? id);
  }
  if (ids.length > LIMITS.partners)
    return fail('illegal', `At most ${LIMITS.partners} units can join an attack.`);
  const isFresh = (id: string): boolean => {
    const unit = findUnit(view, id);
    return !unit?.acted && !unit?.onward?.is && !cardInPlay(view)?.ordered.includes(id);
  };
  return ids.some(isFresh) && [order.unit, ...ids].filter(isFresh).length > unitsLeftToOrder(view)
    ? fail('illegal', 'The card does not activate so many units.')
    : null;
}

/** A legal order, followed by one for each unit that joins it. */
export function withPartners(view: Situation, order: Order): Order[] {
  const joining = (order.with ?? []).map((id) => orderToJoin(view, order, id));
  return [order, ...joining.filter((one) => typeof one !== 'string')];
}

/** The one that called the others leads. In a phase, the strongest in melee does, or else the strongest. */
function rankOf(view: Situation, { order }: Attacker): number {
  const { kind } = order.deed as AttackAction;
  if (order.with) return Infinity;
  return attackValue(view, order.unit, kind, order.stated?.own) + (kind === 'melee' ? 1000 : 0);
}

/** One round for each attack, where all on one target that combine make one. */
export function combined(view: Situation, attackers: readonly Attacker[]): FightRound[] {
  const groups = groupedBy(attackers, (one) => {
    const { order } = one;
    const isBare =
      order.unit === BARE_NUMBERS || (targetOf(order) === BARE_NUMBERS && ordersWait(view));
    return combines(view, order) && !isBare ? targetOf(order) : one;
  });
  return [...groups.values()].map((group): FightRound => {
    if (group.length === 1) return { number: 1, ...group[0] };
    const [leader = group[0], ...joined] = group.toSorted(
      (a, b) => rankOf(view, b) - rankOf(view, a),
    );
    return { number: 1, ...leader, joined };
  });
}
