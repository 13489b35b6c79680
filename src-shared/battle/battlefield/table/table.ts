import { askWhether } from '../../../dice/roll';
import {
  ATTACK_ACTIONS,
  BARE_NUMBERS,
  orderSchema,
  targetOf,
  type Order,
} from '../../../rules/schema/order';
import { impossible } from '../../../rules/validate/findings';
import { refusalOf } from '../../../rules/validate/problems';
import { readShape } from '../../../rules/validate/shape';
import { fail, type Failure } from '../../../util/result';
import { present, quoted } from '../../../util/words';
import { contextOf } from '../../fighting/context';
import { needsRally } from '../../fighting/rally';
import { refuseTactics } from '../../fighting/tactics';
import { refuseByStage } from '../../sequences/bars';
import { mayDeclare } from '../../sequences/phased';
import { readyUnits } from '../../sequences/sequences';
import type { Situation } from '../../state/state';
import { findUnit, isPresent, presentUnits, unitById } from '../../state/units';
import type { Battlefield } from '../battlefield';
import { attackValue, factsOf, statedEngagement } from './facts';
import { needsOfMoment } from './needs';
import { askFacts, askObjectives, askObserved, askUnderFire } from './questions';

const NEEDS_BOARD = 'That needs a board';

/** Range, sight and whose go it is are the umpire's affair. Only what makes no sense is refused. */
function objection(view: Situation, order: Order): string | null {
  const { unit, deed } = order;
  const target = targetOf(order);
  if (order.to ?? order.facing) return NEEDS_BOARD;
  for (const id of [unit, target ?? unit].filter((one) => one !== BARE_NUMBERS)) {
    const one = findUnit(view, id);
    if (!one) return `There is no unit ${quoted(id)}`;
    if (!isPresent(one)) return `${one.name} is not on the table`;
  }
  if (deed && findUnit(view, unit)?.dummy) return 'A dummy can only move';
  if (unit === BARE_NUMBERS && !target) return 'A bare number can only attack';
  if (unit !== BARE_NUMBERS && unit === target) return 'A unit cannot attack itself';
  if (deed?.kind === 'rally') {
    if (!needsRally(view, unitById(view, unit))) return 'It needs no rally';
  }
  if (deed?.kind === 'leave' && !view.setting.sides[unitById(view, unit).side].exit)
    return 'Its side has no edge to leave by';
  if (deed?.kind === 'plan' && view.turn >= view.setting.turnLimit) {
    return 'The battle ends before it would land';
  }
  return refuseTactics(view, order);
}

function refuseOrder(view: Situation, order: Order): Failure | null {
  // Its figures and its place were typed.
  const misshapen = refusalOf(order, readShape(orderSchema, order).findings);
  const cause = misshapen ? null : objection(view, order);
  return cause === null ? misshapen : fail('illegal', `${cause}.`);
}

/** Miniatures on a table that the app cannot see. An umpire states the facts, or is asked them. */
export const realTable: Battlefield = {
  asksPlayers: true,

  /** Most of a phase's units only move, so the declarations of the rest may come in any order. */
  unitsToAct(view) {
    const ready = readyUnits(view);
    if (view.sequence.kind !== 'phased' || ready.length === 0) return ready;
    return view.sequence.waiting.map((id) => unitById(view, id)).filter(mayDeclare);
  },

  canDoAnything: () => true,

  // A unit that attacks in a stage with no moving has made its move already.
  partsOf: (view, { deed, stated }) =>
    present([
      (!deed || stated?.own?.moved) && !refuseByStage(view, ['move']) && 'move',
      deed?.kind,
    ]),

  stepsIn: (view, { deed, stated }) => (deed ? (factsOf(view, stated?.own).moved ?? 0) : 1),

  followers: (_view, _order, friends) => friends.map(({ id }) => ({ unit: id })),

  refuse(view, action) {
    if (action.type === 'order') return refuseOrder(view, action.order);
    if (action.type === 'seat') return fail('illegal', `${NEEDS_BOARD}.`);
    if (action.type !== 'removeUnit') return null;
    const calls = [view.sequence.kind, view.ruleset.sequence.kind].some((kind) => kind !== 'side');
    const isLast = presentUnits(view).every(({ id }) => id === action.unit);
    return calls && isLast ? fail('illegal', 'The turn sequence needs at least one unit.') : null;
  },

  refusePlace: (_view, at) => at && 'This game has no board.',

  // A side may be empty: an umpire can start with nobody, and add units as they are needed.
  *check({ units, seats }) {
    for (const { id, at } of Object.values(units)) {
      if (at) yield impossible('In an umpired game no unit has a square.', 'units', id, 'at');
    }
    if (seats.some(Boolean)) yield impossible('The computer cannot play with no board.', 'seats');
  },

  // The players move their own miniatures, on to the table too.
  move: () => ({}),
  spotted: () => [],
  entryFor: () => ({ square: null }),
  giveGround: ({ fallBacks }) =>
    fallBacks.map(({ unit, fallBack }) => ({
      do: 'fallBack',
      unit: unit.id,
      ...fallBack,
      markers: unit.markers,
    })),

  // The leader's own kind of attack, if the unit has it and it combines.
  orderToJoin(view, { id }, attack) {
    const kinds = [attack.kind, ...ATTACK_ACTIONS].filter((one) =>
      view.ruleset.movement.combine.includes(one),
    );
    const kind = kinds.find((one) => attackValue(view, id, one) > 0);
    return kind ? { unit: id, deed: { ...attack, kind } } : 'It has no attack that combines';
  },

  lapse(view, order) {
    const target = findUnit(view, targetOf(order) ?? BARE_NUMBERS);
    return target && !isPresent(target) ? 'The target had gone' : null;
  },

  contextOf: (view, { unit, stated }) =>
    contextOf(view, unitById(view, unit), stated && factsOf(view, stated.own)),

  *contextAt(view, unit, _enemy, inputs) {
    const stated = isPresent(unit)
      ? yield* askFacts(view, unit, needsOfMoment(view.ruleset, inputs))
      : {};
    return contextOf(view, unit, factsOf(view, stated));
  },

  stillReaches: (_view, unit, target) =>
    askWhether(
      `contact ${unit.id} ${target.id}`,
      `Is ${unit.name} still in contact with ${target.name}?`,
    ),

  engagementOf: statedEngagement,

  isObserved: askObserved,
  landingOf: (_view, plot, shot) => ({ plot, square: null, shot }),
  underFire: askUnderFire,

  // Objectives count only when time runs out, so that is the one time that the table is asked.
  settleObjectives: askObjectives,
};
