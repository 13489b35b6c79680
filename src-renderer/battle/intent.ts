import { modifiersOf } from '#shared/battle/fighting/modifiers';
import { bestAttack, type AttackOrder } from '#shared/battle/foresight/bestAttack';
import { placedUnit, unitAt, type Placed } from '#shared/battle/movement/ground';
import { routesOf } from '#shared/battle/movement/routes';
import {
  abilitiesOf,
  positionAfter,
  refuseUnitAction,
  type Refusal,
} from '#shared/battle/orders/legality';
import type { Situation } from '#shared/battle/state/state';
import { typeOf } from '#shared/battle/state/units';
import { inputsOf } from '#shared/combat/values';
import { gridOf } from '#shared/grid/grid';
import type { Square } from '#shared/grid/square';
import type { AttackAction, Order, UnitAction } from '#shared/rules/schema/order';
import { methodFor } from '#shared/rules/schema/ruleset';
import { ATTACK_MADE } from '#shared/rules/schema/unitType';
import { byId } from '#shared/util/lists';
import type { OrderDraft } from '../session/game.svelte';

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

/** Only a charge picks its own square. Shooting on the move costs dice, so the player chooses it. */
function waysToAttack(view: Situation, draft: OrderDraft, deed: AttackAction): AttackOrder[] {
  const unit = placedUnit(view, draft.unit);
  const target = placedUnit(view, deed.target);
  const grid = gridOf(view.board);
  const charges = deed.kind === 'melee' && !draft.to && grid.distance(unit.at, target.at) > 1;
  const reached = charges ? [...routesOf(view, unit).keys()] : [];
  const contacts = reached.filter((square) => grid.distance(square, target.at) === 1);
  const [squares, facings] =
    contacts.length > 0
      ? [contacts, grid.facings]
      : [[draft.to], draft.facing ? [draft.facing] : grid.facings];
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
  if (draft.kind && draft.kind !== 'plan' && draft.kind !== 'leave') return [draft.kind];
  return likelyKinds(view, placedUnit(view, draft.unit), isAdjacent(view, draft, target));
}

/** The kind of attack that a click on an enemy would make. It weighs no odds, and so is quick. */
export function attackKindOn(
  view: Situation,
  draft: OrderDraft,
  target: Placed,
): AttackAction['kind'] | undefined {
  return kindsToTry(view, draft, target).find((kind) =>
    waysToAttack(view, draft, { kind, target: target.id }).some(
      (order) => !refuseUnitAction(view, positionAfter(view, order), order.deed),
    ),
  );
}

function attackOn(view: Situation, draft: OrderDraft, target: Placed): Intent | null {
  const adjacent = isAdjacent(view, draft, target);
  const tries = kindsToTry(view, draft, target).flatMap(
    (kind) => bestAttack(view, waysToAttack(view, draft, { kind, target: target.id })) ?? [],
  );
  const best = tries.find(({ refusal }) => !refusal) ?? tries[0];
  if (!best) return null;
  const outOfReach =
    best.refusal && best.order.deed.kind === 'melee' && !adjacent && !best.order.to;
  const refusal = outOfReach ? { reason: 'It cannot reach them this turn' } : best.refusal;
  return { order: best.order, square: target.at, refusal };
}

function planOn(view: Situation, draft: OrderDraft, square: Square): Intent {
  const gun = placedUnit(view, draft.unit);
  const facing = draft.facing ?? gridOf(view.board).bearing(gun.at, square, gun.facing);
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

/** `null` when there is nothing on the square to aim at. */
export function intentAt(view: Situation, draft: OrderDraft, square: Square): Intent | null {
  const unit = placedUnit(view, draft.unit);
  if (draft.kind === 'plan') return square === unit.at ? null : planOn(view, draft, square);
  const target = unitAt(view, square);
  return target && target.side !== unit.side ? attackOn(view, draft, target) : null;
}
