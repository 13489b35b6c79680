import { gridOf } from '../../../grid/grid';
import type { Square } from '../../../grid/square';
import type { Order } from '../../../rules/schema/order';
import type { FightContext } from '../../fighting/context';
import { penaliseBlocked } from '../../fighting/effects';
import type { Engagement } from '../../fighting/engagement';
import type { FallingBack } from '../../fighting/hits';
import { enemyAhead, isClosedTo, isPlaced, placedUnit, unitAt } from '../../movement/ground';
import { moveEvents, routeTo, settleClashes, stepBack } from '../../movement/routes';
import type { BattleEvent } from '../../state/events';
import type { Situation } from '../../state/state';
import type { Transaction } from '../../state/transaction';
import { initiativeOf, liveOrders, unitById } from '../../state/units';
import type { Aftermath, Origins } from '../battlefield';

/** Every route is planned before anything moves. */
export function makeMoves(run: Transaction, orders: Order[]): Origins {
  const view = run.state;
  const live = liveOrders(view, orders).map((order) => ({
    order,
    unit: placedUnit(view, order.unit),
  }));
  const paths = settleClashes(
    live.map(({ unit, order: { to = unit.at } }) => ({
      initiative: initiativeOf(view, unit),
      path: routeTo(view, unit, to) ?? [],
    })),
  );
  const origins: Origins = {};
  const events: BattleEvent[] = [];
  for (const [index, { unit, order }] of live.entries()) {
    const { to = unit.at, facing = unit.facing } = order;
    const path = paths[index] ?? [];
    events.push({ type: 'activated', unit: unit.id });
    if (path.length > 0) {
      origins[unit.id] = unit.at;
      events.push(...moveEvents(view, unit, { cause: 'order', path, facing }));
    } else if (facing !== unit.facing) {
      events.push({ type: 'turned', unit: unit.id, cause: 'order', facing });
    }
    if ((path.at(-1) ?? unit.at) !== to) {
      events.push({ type: 'haltedShort', unit: unit.id, square: to });
    }
  }
  run.emit(...events);
  return origins;
}

interface Withdrawal extends FallingBack {
  path: Square[];
}

/** All step back together. A square that was held before the fight, or is sought by two, is blocked. */
function traceFallBacks(before: Situation, fallBacks: FallingBack[]): Withdrawal[] {
  const all: Withdrawal[] = fallBacks.map((hit) => ({ path: [], ...hit }));
  const endOf = ({ unit, path }: Withdrawal): Square =>
    path.at(-1) ?? placedUnit(before, unit.id).at;
  let going = all;
  while (going.length > 0) {
    const held = all.map(endOf);
    const sought = going.map((one) => stepBack(before, one.unit, endOf(one), one.away));
    going = going.filter((one, index) => {
      const square = sought[index];
      if (!square || unitAt(before, square)) return false;
      if (held.includes(square) || sought.indexOf(square) !== sought.lastIndexOf(square)) {
        return false;
      }
      return one.path.push(square) < one.fallBack.squares;
    });
  }
  return all;
}

function fallBack(run: Transaction, { unit, fallBack, away, path }: Withdrawal): void {
  if (path.length > 0) {
    const { at: from, facing: was } = placedUnit(run.state, unit.id);
    const facing = fallBack.kind === 'retreat' && away ? away : was;
    run.emit({ type: 'moved', unit: unit.id, cause: fallBack.kind, from, path, facing });
  }
  if (path.length < fallBack.squares) penaliseBlocked(run, unit);
}

/** Into the square that its enemy held, if that is now free and it has not itself been moved. */
function advance(run: Transaction, { unit }: FightContext, { unit: enemy }: FightContext): void {
  const { state } = run;
  const [victor, square] = [unit && unitById(state, unit.id), enemy?.at];
  if (!victor || !square || !isPlaced(victor) || victor.at !== unit?.at) return;
  if (unitAt(state, square) || isClosedTo(state, victor, square)) return;
  run.emit(
    ...moveEvents(state, victor, { cause: 'advance', path: [square], facing: victor.facing }),
  );
}

function concludeMelee(
  run: Transaction,
  { attacker, defender }: Engagement,
  advancing: string[],
): void {
  const { state } = run;
  if (!attacker.unit || !defender.unit || !defender.away) return;
  const other = unitById(state, defender.unit.id);
  if (!isPlaced(other) || other.at !== defender.unit.at) {
    if (state.ruleset.switches.advance || advancing.includes(attacker.unit.id))
      advance(run, attacker, defender);
    return;
  }
  const facing = gridOf(state.board).opposite(defender.away);
  const turns =
    isPlaced(unitById(state, attacker.unit.id)) &&
    other.facing !== facing &&
    !enemyAhead(state, other);
  if (turns) run.emit({ type: 'turned', unit: other.id, cause: 'attacked', facing });
  if (advancing.includes(other.id)) advance(run, defender, attacker);
}

/** Fall-backs, and then the turn or advance that follows a melee. None is left to the players. */
export function giveGround(
  run: Transaction,
  before: Situation,
  { fallBacks, fights, advancing }: Aftermath,
): [] {
  for (const withdrawal of traceFallBacks(before, fallBacks)) fallBack(run, withdrawal);
  for (const fight of fights) if (fight.attack === 'melee') concludeMelee(run, fight, advancing);
  return [];
}
