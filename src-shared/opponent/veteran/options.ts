import { rallyTest } from '../../battle/fighting/rally';
import { movedTo, type Placed } from '../../battle/movement/ground';
import { contextOnBoard } from '../../battle/orders/facts';
import { refuseUnitAction, type PlannedPosition } from '../../battle/orders/legality';
import { refuseOnBoard } from '../../battle/orders/wholeOrders';
import { barTo, hasBars } from '../../battle/sequences/bars';
import type { Facing } from '../../grid/facing';
import { HARM_COSTS } from '../../rules/harmCosts';
import type { UnitAction } from '../../rules/schema/order';
import { bestOf } from '../../util/lists';
import { combinesWith, type AttackOption } from '../survey/attacks';
import { isDemanded, orderNow, waitFor } from '../survey/leeway';
import { canRally, gainOfOwnRally } from '../survey/rallies';
import type { BoardPiece } from '../survey/roles';
import type { Appraisal, Weighed } from './appraisal';
import { onwardWorthOf } from './onward';

// What one unit could do, and what each thing is worth before the enemy's reply.

/** What comes of the attacks declared on a unit if it stands here. It may step out of some. */
export function declaredWorth(
  appraisal: Appraisal,
  declared: AttackOption[],
  target: Placed,
): number {
  if (declared.length === 0) return 0;
  const then = appraisal.tableWith([target]);
  return declared.reduce((total, { position, kind }) => {
    if (refuseUnitAction(then, position, { kind, target: target.id })) return total;
    const { gain, cost } = appraisal.weigh({ position, kind, target }, undefined, then);
    return total + (cost - gain * appraisal.doctrine.ownLosses);
  }, 0);
}

export type Add = (
  position: PlannedPosition,
  worth: number,
  deed?: UnitAction,
  attack?: Weighed,
) => void;

/** Returns the judge of one unit's plans, for what listing them has not seen to. */
export function legalityFor(
  { view, actual }: Appraisal,
  unit: Placed,
  attacks: readonly Weighed[],
  isBound: boolean,
): (position: PlannedPosition, deed?: UnitAction) => boolean {
  const isRefused = (position: PlannedPosition, deed?: UnitAction): boolean =>
    !!deed && view !== actual && refuseOnBoard(actual, orderNow(actual, position, deed)) !== null;
  if (!hasBars(actual)) return (position, deed) => !isRefused(position, deed);
  const mayTurn = !barTo(actual, unit, 'move');
  // To stand where a later stage will demand an attack is to make that attack.
  const binding = attacks.flatMap(({ option: { position, kind } }) =>
    waitFor(actual, kind) && isDemanded(actual, kind) ? position.unit.at : [],
  );
  return (position, deed) => {
    const { at, facing } = position.unit;
    if (
      isBound &&
      at === unit.at &&
      (!deed || waitFor(actual, deed.kind) || !isDemanded(actual, deed.kind))
    )
      return false;
    if (deed) return !isRefused(position, deed);
    return (mayTurn || facing === unit.facing) && !binding.includes(at);
  };
}

function worthOfRally({ view, stakes, doctrine }: Appraisal, unit: Placed): number {
  const each = stakes.lastTurn ? 0.1 : doctrine.rally;
  const gain = gainOfOwnRally(view, unit);
  if (gain === null) return rallyTest(view, contextOnBoard(view, unit)).chance * each;
  return (gain * each) / HARM_COSTS.marker;
}

/** On each cell, facing each of the three nearest enemies if facing matters. */
export function listMoves(appraisal: Appraisal, piece: BoardPiece, add: Add): void {
  const { view, grid, enemies } = appraisal;
  const { unit } = piece;
  const near = view.ruleset.movement.facing ? appraisal.nearest(piece.cell, enemies, 3) : [];
  const rallies = canRally(view, unit);
  const rallyWorth = rallies ? worthOfRally(appraisal, unit) : 0;
  const onward = onwardWorthOf(appraisal, piece);
  const origin = unit.movedFrom ?? unit.at;
  for (const cell of appraisal.freeCells(piece)) {
    const facings: Facing[] = near.length > 0 ? [] : [unit.facing];
    for (const enemy of appraisal.samples ? appraisal.nearest(cell, near, 1) : near) {
      const facing = grid.cells.bearing(cell, enemy.cell, unit.facing);
      if (!facings.includes(facing)) facings.push(facing);
    }
    for (const facing of facings) {
      const there = movedTo(unit, grid.squareOf(cell), facing);
      const position = { unit: there, origin, withdrew: false };
      add(position, onward(cell));
      if (cell === piece.cell && rallies) add(position, rallyWorth, { kind: 'rally' });
    }
  }
}

/** The chance that a target is still there, after the attacks that others have moved up to make on it. */
function chanceToBeNeeded(appraisal: Appraisal, attack: Weighed): number {
  const { view, friends } = appraisal;
  const { kind, target } = attack.option;
  if (combinesWith(view, kind) || appraisal.worthOf(attack) <= 0) return 1;
  return friends.reduce((chance, piece) => {
    const attacks = piece.unit.acted && !piece.unit.held ? appraisal.attacksOf(piece) : [];
    const best = bestOf(attacks, (one) => appraisal.worthOf(one));
    if (best?.option.target.id !== target.id || !waitFor(view, best.option.kind)) return chance;
    return chance * Math.max(0, 1 - best.dealt.killed - best.dealt.fallsBack / 2);
  }, 1);
}

/** In a phase, an attack falls in with any declared on its target, and is worth what it adds to them. */
export function worthAdded(appraisal: Appraisal, attack: Weighed): number {
  const { view, rules } = appraisal;
  const { kind, target } = attack.option;
  const declared = rules.combines && combinesWith(view, kind) ? appraisal.declaredOn(target) : [];
  const [first, ...rest] = declared.filter((one) => combinesWith(view, one.kind));
  if (!first)
    return (
      appraisal.worthOf(attack) * (waitFor(view, kind) ? chanceToBeNeeded(appraisal, attack) : 1)
    );
  const together = appraisal.weigh(first, [...rest, attack.option]);
  return appraisal.worthOf(together) - appraisal.worthOf(appraisal.weigh(first, rest));
}
