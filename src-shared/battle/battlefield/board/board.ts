import { withoutAsking } from '../../../dice/roll';
import { gridOf } from '../../../grid/grid';
import type { Square } from '../../../grid/square';
import type { Shot } from '../../../rules/schema/effect';
import { ATTACK_ACTIONS, type AttackAction, type Order } from '../../../rules/schema/order';
import { SIDES } from '../../../rules/schema/side';
import { checkOnBoard, checkStacking } from '../../../rules/validate/board';
import { impossible, type Findings } from '../../../rules/validate/findings';
import { fail, type Failure } from '../../../util/result';
import { contextOf } from '../../fighting/context';
import { refuseTactics } from '../../fighting/tactics';
import {
  hostOf,
  isPlaced,
  movedTo,
  placedUnit,
  placedUnits,
  sightBlockers,
  unitsAt,
} from '../../movement/ground';
import { nearestFree } from '../../movement/routes';
import { attackedFrom, contextOnBoard, contextUnderFire, engagementOf } from '../../orders/facts';
import { abilitiesOf, refuseUnitAction, type PlannedPosition } from '../../orders/legality';
import {
  canDoAnything,
  isCompulsory,
  mustAttack,
  partsOnBoard,
  refuseOnBoard,
} from '../../orders/wholeOrders';
import { refuseByStage, restraintOn } from '../../sequences/bars';
import { stageNow } from '../../sequences/goes';
import { readyUnits } from '../../sequences/sequences';
import type { Plot, Situation, Unit } from '../../state/state';
import { armyOf, findUnit, isPresent, sideName, straightBack, unitById } from '../../state/units';
import type { Battlefield, Origins } from '../battlefield';
import { giveGround } from './givingGround';
import { followingOrders, makeMoves } from './movement';
import { spotted } from './spotting';

export function isObserved(view: Situation, { side, square }: Plot): boolean {
  return placedUnits(view).some(
    (unit) => unit.side === side && !unit.dummy && sightBlockers(view, unit, square).length === 0,
  );
}

/** Long, short, left and right are as the gun sees them. `null` when the shot is lost. */
export function landingSquare(view: Situation, plot: Plot, shot: Shot | null): Square | null {
  if (shot === null || shot === 'onTarget' || shot === 'deviates') return plot.square;
  if (shot === 'lost') return null;
  const grid = gridOf(view.board);
  const { source } = plot;
  const long =
    source.kind === 'gun' && source.at
      ? grid.bearing(source.at, plot.square, source.facing)
      : grid.facingFrom(view.setting.sides[plot.side].edge);
  const ways = {
    long,
    short: grid.opposite(long),
    left: grid.sideways(long, -1),
    right: grid.sideways(long, 1),
  };
  return grid.step(plot.square, ways[shot]);
}

function refuseOrder(view: Situation, order: Order): Failure | null {
  if (order.stated) return fail('illegal', 'The board settles the facts of a fight.');
  const unit = findUnit(view, order.unit);
  if (!unit) return fail('illegal', `There is no unit "${order.unit}".`);
  if (!readyUnits(view).includes(unit))
    return fail('illegal', `${restraintOn(view, unit) ?? 'It cannot act now'}.`, unit.name);
  const reason = refuseOnBoard(view, order)?.reason ?? refuseTactics(view, order);
  if (reason !== null) return fail('illegal', `${reason}.`, unit.name);
  const stays = (order.to ?? unit.at) === unit.at;
  return stays && !isCompulsory(view, order) ? refuseToHold(view, [unit]) : null;
}

function refuseToHold(view: Situation, units: Unit[]): Failure | null {
  const bound = units.filter(isPlaced).find((unit) => mustAttack(view, unit));
  return bound ? fail('illegal', 'It must attack in this stage.', bound.name) : null;
}

function* check(view: Situation): Findings {
  const units = Object.values(view.units);
  for (const { id } of units.filter((unit) => isPresent(unit) !== isPlaced(unit))) {
    yield impossible(
      'A unit is on the board from its arrival until it has no SP left.',
      'units',
      id,
      'at',
    );
  }
  for (const side of SIDES.filter((one) => !units.some((unit) => unit.side === one))) {
    yield impossible(
      `${sideName(view, side)} has no units. Each side needs at least one.`,
      'units',
    );
  }
  const taken = units
    .filter(isPlaced)
    .map(({ id, at }) => ({ value: at, path: ['units', id, 'at'] }));
  const aims = view.plots.map(({ square }, at) => ({
    value: square,
    path: ['plots', at, 'square'],
  }));
  yield* checkOnBoard(view.board, [...taken, ...aims]);
  yield* checkStacking(view, taken);
}

/** Whether it withdrew was judged when it was given the order. */
export function positionAfterMoves(
  view: Situation,
  order: Order,
  origins: Origins,
): PlannedPosition {
  const unit = placedUnit(view, order.unit);
  return { unit, origin: origins[unit.id] ?? unit.at, withdrew: false };
}

/** It turns to the target, and makes the first of the attacks that combine which it can. */
function orderToJoin(
  view: Situation,
  { id, mayJoin, movedFrom }: Unit,
  { target }: AttackAction,
): Order | string {
  const [unit, enemy] = [placedUnit(view, id), placedUnit(view, target)];
  const facing = view.ruleset.movement.facing
    ? gridOf(view.board).bearing(unit.at, enemy.at, unit.facing)
    : unit.facing;
  const position = {
    unit: movedTo(unit, unit.at, facing),
    origin: movedFrom ?? mayJoin?.from ?? unit.at,
    withdrew: false,
  };
  const kinds = ATTACK_ACTIONS.filter(
    (kind) =>
      view.ruleset.movement.combine.includes(kind) && abilitiesOf(view, unit).includes(kind),
  );
  const refusals = kinds.map(
    (kind) =>
      refuseByStage(view, [kind]) ??
      refuseUnitAction(view, position, { kind, target })?.reason ??
      null,
  );
  const kind = kinds[refusals.indexOf(null)];
  return kind
    ? { unit: id, facing, deed: { kind, target } }
    : (refusals.at(-1) ?? 'It has no attack that combines');
}

/** The app's own grid, on which everything is worked out from the squares. */
export const board: Battlefield = {
  asksPlayers: false,

  unitsToAct: readyUnits,

  canDoAnything: (view, { id }) => canDoAnything(view, placedUnit(view, id)),

  partsOf: partsOnBoard,

  stepsIn(view, { unit: id, to }) {
    const { at } = placedUnit(view, id);
    return gridOf(view.board).range(at, to ?? at);
  },

  followers: followingOrders,

  refuse(view, action) {
    if (action.type === 'order') return refuseOrder(view, action.order);
    if (action.type === 'pass' && stageNow(view)) return refuseToHold(view, readyUnits(view));
    if (action.type !== 'removeUnit') return null;
    const isLast = armyOf(view, unitById(view, action.unit).side).every(
      (one) => one.id === action.unit || one.dummy,
    );
    return isLast ? fail('illegal', 'A side needs at least one unit.') : null;
  },

  refusePlace(view, at) {
    const grid = gridOf(view.board);
    if (at === null) return `It needs a ${grid.words[0]} to stand on.`;
    return grid.has(at) ? null : `${at} is off the board.`;
  },

  check,

  move: makeMoves,

  spotted,

  entryFor(view, unit, due) {
    const square = nearestFree(view, unit, due);
    return square ? { square } : null;
  },

  lapse(view, order, action, origins) {
    const refusal = refuseUnitAction(view, positionAfterMoves(view, order, origins), action);
    // The cause of a lapsed plot could give its square away.
    return refusal && (action.kind === 'plan' ? 'The chance had passed' : refusal.reason);
  },

  contextOf: (view, { unit, ticked }) => contextOnBoard(view, placedUnit(view, unit), {}, ticked),

  contextAt(view, unit, enemy) {
    if (!isPlaced(unit)) return withoutAsking(contextOf(view, unit));
    const facts = enemy?.at
      ? attackedFrom(view, unit, enemy.at)
      : { away: straightBack(view, unit) };
    return withoutAsking(contextOnBoard(view, unit, facts));
  },

  // If it does not, its attack lapses.
  stillReaches: () => withoutAsking(true),

  engagementOf(view, order, attack, origins) {
    const position = positionAfterMoves(view, order, origins);
    return engagementOf(view, position, attack, order.ticked, order.tactics);
  },

  orderToJoin,

  giveGround,

  isObserved: (view, plot) => withoutAsking(isObserved(view, plot)),

  landingOf: (view, plot, shot) => ({ plot, square: landingSquare(view, plot, shot) }),

  underFire(view, { plot, square }) {
    const targets = unitsAt(view, square).filter((unit) => !hostOf(view, unit));
    return withoutAsking(targets.map((target) => contextUnderFire(view, plot, target)));
  },

  // Each changed hands as a unit moved on to it.
  settleObjectives: () => withoutAsking(undefined),
};
