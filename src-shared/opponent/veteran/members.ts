import { orderToJoin } from '../../battle/engine/combining';
import { movedTo } from '../../battle/movement/ground';
import { refuseByCard } from '../../battle/sequences/goes';
import type { Order } from '../../rules/schema/order';
import { LIMITS } from '../../util/limits';
import { combinesWith, orderFor, type AttackOption } from '../survey/attacks';
import { isDemanded, waitFor } from '../survey/leeway';
import type { BoardPiece } from '../survey/roles';
import type { Appraisal, Helper, Weighed } from './appraisal';

// Those who are in a team already.

export interface Member extends Helper {
  /** `null` once it has had its order. */
  piece: BoardPiece | null;
  /** What it could do by itself. */
  alone: number;
}

/** How many friends may be called up, besides these. */
export const HELPERS = 4;

export function orderOf({ position, kind, target }: AttackOption): Order {
  return orderFor(position, { kind, target: target.id });
}

/** Those who have had their move, and can join an attack in the stage that it waits for. */
function inPlaceFor(appraisal: Appraisal, { target, kind }: AttackOption): Member[] {
  const { actual, friends, grid } = appraisal;
  const joins = ({ option }: Weighed): boolean =>
    option.target.id === target.id &&
    combinesWith(actual, option.kind) &&
    (kind === 'melee' || option.kind !== 'melee');
  const [first, ...rest] = friends
    .filter(({ unit, role }) => unit.acted && grid.distance(unit.at, target.at) <= role.reach)
    .filter(({ unit }) => !unit.held && !refuseByCard(actual, unit))
    .flatMap((piece) => appraisal.attacksOf(piece).find(joins)?.option ?? [])
    .slice(0, LIMITS.partners - HELPERS);
  if (!first) return [];
  // One more is worth only what it adds to the attack that they can make without it.
  const without = appraisal.worthOf(appraisal.weigh(first, rest));
  const alone = isDemanded(actual, first.kind) ? without : Math.max(0, without);
  return [first, ...rest].map((one) => ({
    ...one,
    piece: null,
    alone: one === first ? alone : 0,
  }));
}

/** Those who have declared an attack on the target, or have moved up and can be called into one. */
export function committedTo(appraisal: Appraisal, lead: AttackOption): Member[] {
  const { actual, friends } = appraisal;
  const { kind, target } = lead;
  if (!combinesWith(actual, kind)) return [];
  if (waitFor(actual, kind)) return inPlaceFor(appraisal, lead);
  const declared = appraisal
    .declaredOn(target)
    .filter((one) => combinesWith(actual, one.kind))
    .map((one) => ({ ...one, piece: null, alone: appraisal.worthOf(appraisal.weigh(one)) }));
  const order = orderOf(lead);
  const waiting = friends.flatMap(({ unit }): Member[] => {
    const joining = unit.mayJoin && orderToJoin(actual, order, unit.id);
    if (typeof joining !== 'object' || !joining.deed || !('target' in joining.deed)) return [];
    const there = movedTo(unit, unit.at, joining.facing);
    const place = { unit: there, origin: unit.mayJoin?.from ?? unit.at, withdrew: false };
    return [{ position: place, kind: joining.deed.kind, piece: null, alone: 0 }];
  });
  return [...declared, ...waiting].slice(0, LIMITS.partners - HELPERS);
}
