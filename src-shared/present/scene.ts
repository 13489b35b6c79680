import { commandMark } from '../art/base';
import { coloursOf } from '../art/palette';
import { exitsOf, groundFrom, type Base, type Ground, type Scene } from '../art/scene';
import { whyIdle } from '../battle/engine/idleness';
import { isPlaced, placedUnits, type Placed } from '../battle/movement/ground';
import { routesOf } from '../battle/movement/routes';
import { hasBars } from '../battle/sequences/bars';
import { declaredOrders } from '../battle/sequences/declaring';
import { WHOLE_GAME } from '../battle/state/forces';
import type { Declaration } from '../battle/state/sequence';
import type { Situation, Unit } from '../battle/state/state';
import { isJoiner, markersOf, typeOf, unitById } from '../battle/state/units';
import type { View } from '../battle/view';
import type { Facing } from '../grid/facing';
import { gridOf } from '../grid/grid';
import type { Square } from '../grid/square';
import type { UnitActionKind } from '../rules/schema/order';
import type { Side } from '../rules/schema/side';
import { memoize } from '../util/memoize';
import { veilOf } from './fog';
import { describeDeclaration } from './narration/sequences';
import { markersOn } from './standings';

const groundOnce = memoize((board: Situation['board']) =>
  memoize((terrain: Situation['ruleset']['terrain']) => groundFrom(board, terrain)),
);

/** The same object for as long as the ground is the same, so that the board need not repaint it. */
export function sceneryOf({ board, ruleset }: Situation): Ground {
  return groundOnce(board)(ruleset.terrain);
}

/** A unit's own picture comes before its type's. */
export function likenessOf(view: Situation, unit: Unit): Pick<Base, 'figure' | 'picture'> {
  const { figure, picture } = typeOf(view, unit);
  return { figure, picture: unit.picture ?? picture };
}

export function baseOf(view: Situation, unit: Placed): Base {
  const { id, name, side, at: square, facing, startSp, acted } = unit;
  return {
    ...{ id, name, side, square, startSp },
    angle: view.ruleset.movement.facing ? gridOf(view.board).angleOf(facing) : null,
    colour: view.setting.sides[side].colour,
    ...likenessOf(view, unit),
    sp: unit.sp,
    markers: markersOf(view, unit).map(({ name, symbol }) => ({
      name,
      symbol,
      ...(markersOn(view, WHOLE_GAME).includes(name) && { isOnAll: true }),
    })),
    // Only the acting side's bases are greyed, since the player needs to see the enemy's clearly.
    acted: acted && side === view.acting,
    command: commandMark(view.setting.sides[side].commands, unit.command),
    ...(unit.concealed && { veil: veilOf(unit) }),
  };
}

/** In a shared square, commanders come after the units that they have joined. */
export function basesOf(view: Situation): Base[] {
  return placedUnits(view)
    .toSorted((a, b) => Number(isJoiner(view, a)) - Number(isJoiner(view, b)))
    .map((unit) => baseOf(view, unit));
}

/** A unit that the rules keep from acting is greyed, like one that has acted. */
function greyedIfIdle(view: Situation, base: Base): Base {
  const unit = unitById(view, base.id);
  const mayBeIdle = unit.side === view.acting && !view.verdict && (unit.held ?? hasBars(view));
  return mayBeIdle && whyIdle(view, unit) ? { ...base, idle: true } : base;
}

export function sceneOf(view: View): Scene {
  return {
    ground: sceneryOf(view),
    bases: basesOf(view).map((base) => greyedIfIdle(view, base)),
    objectives: view.objectives,
    plots: view.plots,
    colours: coloursOf(view.setting.sides),
    exits: exitsOf(view.setting.sides),
  };
}

/** A declared order, ready to be drawn. */
export interface Arrow {
  unit: string;
  side: Side;
  from: Square;
  /** Empty for a unit that stays, or has made its move already. */
  path: Square[];
  facing: Facing;
  deed: UnitActionKind | null;
  /** Where the action is aimed, from the end of the path. `null` also for a hidden plot. */
  aim: Square | null;
  text: string;
}

function aimOf(view: Situation, { deed }: Declaration): Square | null {
  if (!deed || deed.kind === 'rally' || deed.kind === 'leave') return null;
  return deed.kind === 'plan' ? deed.square : unitById(view, deed.target).at;
}

export function declaredArrows(view: View): Arrow[] {
  const moved = 'closed' in view.sequence && view.sequence.closed;
  return declaredOrders(view).flatMap((order) => {
    const unit = unitById(view, order.unit);
    if (!isPlaced(unit)) return [];
    return {
      unit: unit.id,
      side: unit.side,
      from: unit.at,
      path: order.to && !moved ? (routesOf(view, unit).get(order.to) ?? []) : [],
      facing: order.facing ?? unit.facing,
      deed: order.secret ? 'plan' : (order.deed?.kind ?? null),
      aim: aimOf(view, order),
      text: describeDeclaration(view, order),
    };
  });
}
