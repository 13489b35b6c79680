// What a player should know before moving a unit: the cost, the enemy's zones and the attacks given up.
import { indexBoard, unitsAt, type Placed } from '#shared/battle/movement/ground';
import { waysOf } from '#shared/battle/movement/routes';
import { isInEnemyZone, isLocked, isStuckIn } from '#shared/battle/movement/zones';
import { abilitiesOf } from '#shared/battle/orders/legality';
import type { Situation } from '#shared/battle/state/state';
import { typeOf } from '#shared/battle/state/units';
import { gridOf } from '#shared/grid/grid';
import type { Square } from '#shared/grid/square';
import { describeAmount } from '#shared/rules/formulas/evaluate';
import { ATTACK_ACTIONS } from '#shared/rules/schema/order';
import { listed, sentences } from '#shared/util/words';

/** What it costs to reach each square. Empty where every move costs just its steps. */
export function costsOf(view: Situation, unit: Placed): Map<Square, string> {
  const grid = gridOf(view.board);
  const ways = waysOf(view, unit).slice(1);
  if (ways.every(({ cost, steps }) => cost === steps)) return new Map();
  return new Map(ways.map(({ cell, cost }) => [grid.squareOf(cell), describeAmount(cost)]));
}

const VERBS = { melee: 'fight', shoot: 'shoot', bombard: 'bombard' };

/** `shoot or bombard`: what a limit set by the rules would forbid after a move. Empty if nothing. */
export function attacksLostAt(view: Situation, unit: Placed, square: Square): string {
  const limits = { ...view.ruleset.movement.attackLimits, ...typeOf(view, unit).attackLimits };
  const moved = gridOf(view.board).range(unit.movedFrom ?? unit.at, square);
  const lost = ATTACK_ACTIONS.filter(
    (kind) => moved > (limits[kind] ?? Infinity) && abilitiesOf(view, unit).includes(kind),
  );
  return listed(
    lost.map((kind) => VERBS[kind]),
    'or',
  );
}

/**
 * The squares in its enemies' zones of control, where these have any effect. On plain squares, a
 * zone that is just the square ahead and ends a move needs no mark: the enemy's base points at it.
 */
export function enemyZonesOf(view: Situation, { side }: Placed): Square[] {
  const { zone, zoneEffect, zoneBlocks, facing } = view.ruleset.movement;
  const isIdle = zoneEffect === 'nothing' && !zoneBlocks && !view.ruleset.switches.stuckIn;
  const isPlain = facing && zone === 'ahead' && zoneEffect === 'stops' && !zoneBlocks;
  if (isIdle || (isPlain && (view.board.grid ?? 'squares') === 'squares')) return [];
  const index = indexBoard(view);
  return index.grid.all.filter(
    (_, cell) => (index.occupants[cell]?.side ?? side) === side && isInEnemyZone(index, side, cell),
  );
}

/** Why an enemy keeps a unit from moving freely, if one does. */
export function describeHold(view: Situation, unit: Placed): string | null {
  if (isLocked(view, unit)) return 'Locked in an enemy’s zone of control: it cannot move.';
  const [word] = gridOf(view.board).words;
  return isStuckIn(view, unit) ? `Stuck in: fight, or withdraw one ${word}.` : null;
}

/** What the rules make of a move to a square within reach. Empty for a plain move. */
export function describeMove(view: Situation, unit: Placed, square: Square): string {
  const cost = costsOf(view, unit).get(square);
  const lost = attacksLostAt(view, unit, square);
  const { zoneEffect } = view.ruleset.movement;
  const isHalted = zoneEffect !== 'nothing' && enemyZonesOf(view, unit).includes(square);
  return sentences(
    cost && `Moving to ${square} costs ${cost}.`,
    isHalted && `An enemy’s zone ${zoneEffect === 'locks' ? 'locks it in' : 'stops it'} there.`,
    lost && `It cannot ${lost} after moving so far.`,
  );
}

/** Those of some squares that friends are on, so that a click there selects and does not move. */
export function sharedSquares(view: Situation, squares: readonly Square[]): Square[] {
  return squares.filter((square) => unitsAt(view, square).length > 0);
}
