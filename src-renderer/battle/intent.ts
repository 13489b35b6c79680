import { modifiersOf } from '#shared/battle/fighting/modifiers';
import { bestAttack, type AttackOrder } from '#shared/battle/foresight/bestAttack';
import {
  hostOf,
  placedUnit,
  placedUnits,
  unitAt,
  type Placed,
} from '#shared/battle/movement/ground';
import { isLocked } from '#shared/battle/movement/zones';
import {
  abilitiesOf,
  legalUnitActions,
  refuseKind,
  refuseUnitAction,
  type Refusal,
} from '#shared/battle/orders/legality';
import {
  partsOnBoard,
  positionAfter,
  refuseOnBoard,
  routesOpenTo,
} from '#shared/battle/orders/wholeOrders';
import { barTo, hasBars } from '#shared/battle/sequences/bars';
import type { Situation } from '#shared/battle/state/state';
import { typeOf } from '#shared/battle/state/units';
import { inputsOf } from '#shared/combat/values';
import type { Facing } from '#shared/grid/facing';
import { gridOf } from '#shared/grid/grid';
import type { Square } from '#shared/grid/square';
import type { AttackAction, Order, UnitAction, UnitActionKind } from '#shared/rules/schema/order';
import { methodFor } from '#shared/rules/schema/ruleset';
import { ATTACK_MADE } from '#shared/rules/schema/unitType';
import { byId } from '#shared/util/lists';
import type { OrderDraft } from '../session/orderDraft';

/** The order that a click on a square would give, or why it cannot be given. */
export interface Intent {
  order: Order;
  square: Square;
  refusal: Refusal | null;
}

/** Whether a modifier changes a defence, or a value that the attack reads only of its target. */
function isForTarget(view: Situation, id: string, unit: string, { kind }: AttackAction): boolean {
  const { ruleset } = view;
  const [modifier, attack] = [byId(ruleset.modifiers, id), ATTACK_MADE[kind]];
  const method = methodFor(ruleset, typeOf(view, placedUnit(view, unit)), attack);
  const changed = inputsOf(method, ruleset).filter((input) =>
    modifiersOf(ruleset, input, attack).includes(modifier),
  );
  const isTargets = changed.length > 0 && changed.every(({ role }) => role === 'defender');
  return isTargets || modifier.pool === 'defence';
}

/** A ticked modifier goes to the target if it is for the target, and otherwise to the unit itself. */
export function orderOf(view: Situation, draft: OrderDraft, deed?: UnitAction): Order {
  const { unit, to, facing } = draft;
  const attack = deed && 'target' in deed ? deed : null;
  const ticked = (draft.ticked ?? []).map((modifier) => ({
    modifier,
    unit: attack && isForTarget(view, modifier, unit, attack) ? attack.target : unit,
  }));
  const extras = { ...(deed && { deed }), ...(deed && ticked.length > 0 && { ticked }) };
  return { unit, ...(to && { to }), ...(facing && { facing }), ...extras };
}

/** The facings that a draft leaves open. With no facing, an order names none. */
function facingsLeft(
  view: Situation,
  { facing }: Pick<OrderDraft, 'facing'>,
): readonly (Facing | undefined)[] {
  if (!view.ruleset.movement.facing) return [undefined];
  return facing ? [facing] : gridOf(view.board).facings;
}

/** Only a charge picks its own square. Shooting on the move costs dice, so the player chooses it. */
function waysToAttack(view: Situation, draft: OrderDraft, deed: AttackAction): AttackOrder[] {
  const unit = placedUnit(view, draft.unit);
  const target = placedUnit(view, deed.target);
  const grid = gridOf(view.board);
  const charges = deed.kind === 'melee' && !draft.to && grid.distance(unit.at, target.at) > 1;
  const reached = charges ? [...routesOpenTo(view, unit).keys()] : [];
  const contacts = reached.filter((square) => grid.distance(square, target.at) === 1);
  const [squares, facings] =
    contacts.length > 0
      ? [contacts, facingsLeft(view, {})]
      : [[draft.to], facingsLeft(view, draft)];
  return squares.flatMap((to) =>
    facings.map((facing) => ({ ...orderOf(view, { ...draft, to, facing }, deed), deed })),
  );
}

/** A unit that can fire charges only when told to: a blocked shot must not turn into a charge. */
function likelyKinds(view: Situation, unit: Placed, adjacent: boolean): AttackAction['kind'][] {
  const able = abilitiesOf(view, unit);
  const fire = able.filter((kind) => kind === 'shoot' || kind === 'bombard');
  const melee = able.filter((kind) => kind === 'melee');
  return adjacent || fire.length === 0 ? [...melee, ...fire] : fire;
}

function isAdjacent(view: Situation, draft: OrderDraft, target: Placed): boolean {
  return gridOf(view.board).distance(draft.to ?? placedUnit(view, draft.unit).at, target.at) === 1;
}

function kindsToTry(view: Situation, draft: OrderDraft, target: Placed): AttackAction['kind'][] {
  if (draft.kind && draft.kind !== 'plan') return [draft.kind];
  const unit = placedUnit(view, draft.unit);
  const isOpen = (kind: UnitActionKind): boolean => !barTo(view, unit, kind);
  const likely = likelyKinds(view, unit, isAdjacent(view, draft, target));
  // In a stage that is only for melee, even a unit that can fire means to charge.
  const allowed = [likely, likelyKinds(view, unit, true)].map((kinds) => kinds.filter(isOpen));
  return allowed.find((kinds) => kinds.length > 0) ?? likely;
}

function barToOrder(view: Situation, order: Order): string | null {
  return hasBars(view)
    ? barTo(view, placedUnit(view, order.unit), ...partsOnBoard(view, order))
    : null;
}

/** The kind of attack that a click on an enemy would make. It weighs no odds, and so is quick. */
export function attackKindOn(
  view: Situation,
  draft: OrderDraft,
  target: Placed,
): AttackAction['kind'] | undefined {
  return kindsToTry(view, draft, target).find((kind) =>
    waysToAttack(view, draft, { kind, target: target.id }).some(
      (order) =>
        !barToOrder(view, order) && !refuseUnitAction(view, positionAfter(view, order), order.deed),
    ),
  );
}

/** The enemies that the unit could attack. */
export function targetsOf(view: Situation, draft: OrderDraft): Placed[] {
  const { side } = placedUnit(view, draft.unit);
  return placedUnits(view).filter(
    (other) => other.side !== side && attackKindOn(view, draft, other),
  );
}

export function attackOn(view: Situation, draft: OrderDraft, target: Placed): Intent | null {
  const adjacent = isAdjacent(view, draft, target);
  const tries = kindsToTry(view, draft, target).flatMap(
    (kind) => bestAttack(view, waysToAttack(view, draft, { kind, target: target.id })) ?? [],
  );
  const best = tries.find(({ refusal }) => !refusal) ?? tries[0];
  if (!best) return null;
  const bar = draft.group?.length ? 'A group can only move' : barToOrder(view, best.order);
  if (bar) return { order: best.order, square: target.at, refusal: { reason: bar } };
  const outOfReach =
    best.refusal && best.order.deed.kind === 'melee' && !adjacent && !best.order.to;
  const why = isLocked(view, placedUnit(view, draft.unit))
    ? 'while locked in an enemy’s zone of control'
    : barTo(view, placedUnit(view, draft.unit), 'move')
      ? 'without moving'
      : 'this turn';
  const refusal = outOfReach ? { reason: `It cannot reach them ${why}` } : best.refusal;
  return { order: best.order, square: target.at, refusal };
}

function planOn(view: Situation, draft: OrderDraft, square: Square): Intent {
  const gun = placedUnit(view, draft.unit);
  const bearing = gridOf(view.board).bearing(gun.at, square, gun.facing);
  const facing = view.ruleset.movement.facing ? (draft.facing ?? bearing) : undefined;
  const deed = { kind: 'plan', square } as const;
  const order = orderOf(view, { ...draft, facing }, deed);
  return { order, square, refusal: refuseUnitAction(view, positionAfter(view, order), deed) };
}

/** What a whole and legal order aims at, if anything. */
export function intentOf(view: Situation, order: Order): Intent | null {
  const { deed } = order;
  if (!deed || deed.kind === 'rally' || deed.kind === 'leave') return null;
  const square = deed.kind === 'plan' ? deed.square : placedUnit(view, deed.target).at;
  return { order, square, refusal: null };
}

/** `null` when there is nothing on the square to aim at. `aimed` is which of several there is meant. */
export function intentAt(
  view: Situation,
  draft: OrderDraft,
  square: Square,
  aimed = unitAt(view, square),
): Intent | null {
  const unit = placedUnit(view, draft.unit);
  if (draft.kind === 'plan') return square === unit.at ? null : planOn(view, draft, square);
  if (!aimed || aimed.side === unit.side) return null;
  return attackOn(view, draft, hostOf(view, aimed) ?? aimed);
}

/** Why the unit cannot do this kind of action, whichever way it may still turn. */
export function refusalOfKind(
  view: Situation,
  draft: OrderDraft,
  kind: UnitActionKind,
): string | null {
  const bar = barTo(view, placedUnit(view, draft.unit), kind);
  if (bar) return bar;
  if (kind === 'leave') return refuseOnBoard(view, orderOf(view, draft, { kind }))?.reason ?? null;
  const refusals = facingsLeft(view, draft).map((facing) =>
    refuseKind(view, positionAfter(view, { ...draft, facing }), kind),
  );
  return refusals.includes(null) ? null : (refusals[0]?.reason ?? null);
}

/** Whether the unit has anything left to do after its move, whichever way it may still turn. */
export function hasUnitAction(view: Situation, draft: OrderDraft): boolean {
  if (draft.group?.length) return false;
  return facingsLeft(view, draft).some(
    (facing) => legalUnitActions(view, positionAfter(view, { ...draft, facing })).length > 0,
  );
}
