import { momentsAt } from '../../battle/fighting/moments';
import { facingsOpenTo, movedTo, placedUnit, type Placed } from '../../battle/movement/ground';
import { canLeaveFrom } from '../../battle/movement/routes';
import {
  legalUnitActions,
  refuseKind,
  refuseUnitAction,
  type PlannedPosition,
} from '../../battle/orders/legality';
import { positionAt } from '../../battle/orders/wholeOrders';
import { barTo, hasBars, refuseByPrice } from '../../battle/sequences/bars';
import { cardInPlay, goesOf, stageNow } from '../../battle/sequences/goes';
import type { MemoryOf } from '../../battle/state/sequence';
import type { Situation, Unit } from '../../battle/state/state';
import { isMovingOn } from '../../battle/state/units';
import { gridOf, type Cell } from '../../grid/grid';
import type { Order, UnitAction, UnitActionKind } from '../../rules/schema/order';
import type { Stage } from '../../rules/schema/sequence';
import { getOrCompute, memoize } from '../../util/memoize';
import { gainsByLeaving } from './aims';
import {
  attackOptionsOf,
  cellsOpenTo,
  orderFor,
  stayingPut,
  type AttackOption,
  type Sampling,
} from './attacks';
import type { BoardPiece } from './roles';

// What the stage and the budget leave open to a unit. The computer always plans a move and an action
// together. Where the action must wait for a later stage, it orders just the move.

/** The stage that an action has to wait for. */
export interface Wait {
  stage: Stage;
  /** The enemy cannot move first. */
  isSure: boolean;
  /** It is still in this side's go, and under the card that is in play. */
  keepsCard: boolean;
}

const waitsIn = memoize<MemoryOf<'stages'>, Map<string, Wait | null>>(() => new Map());

/** `null` unless this stage is for moving, and leaves the action to a later one. */
export function waitFor(view: Situation, kind: UnitActionKind): Wait | null {
  const { sequence, acting } = view;
  if (sequence.kind !== 'stages') return null;
  return getOrCompute(waitsIn(sequence), `${acting} ${kind}`, () => {
    const allows = stageNow(view)?.allows ?? [];
    if (allows.includes(kind) || !allows.includes('move')) return null;
    const goes = goesOf(sequence);
    const rest = goes.slice(sequence.go + 1);
    const coming = view.turn < view.setting.turnLimit ? [...rest, ...goes] : rest;
    const at = coming.findIndex(
      ({ stage, side }) => (side ?? acting) === acting && stage.allows.includes(kind),
    );
    const until = coming.slice(0, at + 1);
    const stage = until.at(-1)?.stage;
    if (!stage) return null;
    // In a stage of cards, others may be drawn before it ends.
    const isNear = at < rest.length && stageNow(view)?.who !== 'card';
    return {
      stage,
      isSure:
        isNear && until.every((go) => go.side === acting || !go.stage.allows.includes('move')),
      keepsCard: isNear && until.every((go) => go.side === acting && !go.stage.deck),
    };
  });
}

/** Whether a unit may do something now, or in the stage that it waits for. */
export function isOpenTo(view: Situation, unit: Unit, kind: UnitActionKind): boolean {
  return waitFor(view, kind) ? !refuseByPrice(view, unit, [kind]) : !barTo(view, unit, kind);
}

/** Whether a unit that can make this attack must, now or in the stage that it waits for. */
export function isDemanded(view: Situation, kind: UnitActionKind): boolean {
  const stage = waitFor(view, kind)?.stage ?? stageNow(view);
  return stage?.compulsory.some((one) => one === kind) ?? false;
}

/** Whether an order for a unit would be one of the few that the card in play gives. */
export function takesFromCard(view: Situation, { id }: Unit): boolean {
  const card = cardInPlay(view);
  return card?.units !== undefined && !card.ordered.includes(id);
}

/** The cells where a unit may end this order, starting with its own. */
export function cellsNowOpenTo(view: Situation, unit: Placed): Cell[] {
  const isStill = hasBars(view) && (unit.acted || barTo(view, unit, 'move'));
  return isStill ? [gridOf(view.board).cellOf(unit.at)] : cellsOpenTo(view, unit);
}

/** As `attackOptionsOf`, for a unit whose go it is and which may have moved already. */
export function attacksOpenTo(
  view: Situation,
  piece: BoardPiece,
  open: readonly Cell[],
  targets: readonly BoardPiece[],
  sampling: Sampling = 'all',
): AttackOption[] {
  const { unit, role } = piece;
  if (!hasBars(view) && !unit.movedFrom)
    return attackOptionsOf(view, piece, open, targets, sampling);
  const attacks = role.attacks.filter(({ kind }) => isOpenTo(view, unit, kind));
  const able = { ...piece, role: { ...role, attacks } };
  const options = attackOptionsOf(view, able, open, targets, sampling);
  if (!unit.movedFrom) return options;
  return options.flatMap(({ position: { unit: there }, kind, target }) => {
    const position = positionAt(view, unit, there);
    const isRefused = refuseUnitAction(view, position, { kind, target: target.id });
    return isRefused ? [] : { position, kind, target };
  });
}

/** The attacks of which this stage demands one, unless the unit moves away. */
export function attacksDemandedOf(view: Situation, unit: Placed): AttackOption[] {
  if (!stageNow(view)?.compulsory.length) return [];
  return facingsOpenTo(view, unit).flatMap((facing) => {
    const position = positionAt(view, unit, movedTo(unit, unit.at, facing));
    return legalUnitActions(view, position).flatMap((deed) =>
      'target' in deed && isDemanded(view, deed.kind)
        ? { position, kind: deed.kind, target: placedUnit(view, deed.target) }
        : [],
    );
  });
}

/** As much of a plan as can be ordered now. A unit that is in place holds, since turning to attack is free. */
export function orderNow(view: Situation, position: PlannedPosition, deed?: UnitAction): Order {
  if (!deed || !waitFor(view, deed.kind)) return orderFor(position, deed);
  const { id, at } = position.unit;
  return at === placedUnit(view, id).at ? { unit: id } : orderFor(position);
}

/** Whether stages, a price, a test or an extra move bear on which orders are worth giving. */
export function isRationed(view: Situation, ready: readonly BoardPiece[]): boolean {
  const isTested = momentsAt(view.ruleset, 'beforeAction').length > 0;
  return hasBars(view) || isTested || ready.some(({ unit }) => isMovingOn(unit));
}

/** The places from which a unit can step off the board, if it gains by that. */
export function waysOut(view: Situation, unit: Placed): PlannedPosition[] {
  if (!gainsByLeaving(view, unit) || barTo(view, unit, 'leave')) return [];
  const grid = gridOf(view.board);
  return cellsNowOpenTo(view, unit)
    .map((cell) => ({ ...stayingPut(unit), unit: movedTo(unit, grid.squareOf(cell)) }))
    .filter((position) => refuseKind(view, position, 'leave') === null)
    .filter((position) => canLeaveFrom(view, unit, position.unit.at));
}
