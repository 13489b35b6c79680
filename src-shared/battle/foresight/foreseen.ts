import { poolValue, type Pool } from '../../combat/pool';
import { shotChances } from '../../combat/shots';
import { withUsualAnswers } from '../../dice/roll';
import type { Square } from '../../grid/square';
import { roundedDown } from '../../rules/formulas/evaluate';
import type { Order } from '../../rules/schema/order';
import { byId } from '../../util/lists';
import { assertDefined } from '../../util/result';
import type { Origins } from '../battlefield/battlefield';
import { battlefieldOf } from '../battlefield/battlefields';
import { board, isObserved, landingSquare, positionAfterMoves } from '../battlefield/board/board';
import { combined, possiblePartners, withPartners } from '../engine/combining';
import { fightIn } from '../engine/rounds';
import { firerOf } from '../engine/turnOpening';
import { doUnitActions } from '../engine/unitActions';
import { clearMarkers } from '../fighting/effects';
import { blowsOf, type Blow, type Engagement } from '../fighting/engagement';
import { plannedFireOn, shotPool } from '../fighting/fallOfShot';
import { isPlaced, type Placed } from '../movement/ground';
import { contextUnderFire } from '../orders/facts';
import { refuseUnitAction, type Refusal } from '../orders/legality';
import { declaredOrders } from '../sequences/declaring';
import type { Plot, Situation } from '../state/state';
import { rehearsal, type Transaction } from '../state/transaction';
import type { AttackOrder } from './bestAttack';

/** In a phase, the moves that have been declared so far are made with the order's own. */
function afterMoves(view: Situation, order: Order): { run: Transaction; origins: Origins } {
  const run = rehearsal(view);
  return { run, origins: board.move(run, [...declaredOrders(view), ...withPartners(view, order)]) };
}

function stillAttacks(view: Situation, order: Order, origins: Origins): boolean {
  const { deed } = order;
  return (
    !!deed && 'target' in deed && battlefieldOf(view).lapse(view, order, deed, origins) === null
  );
}

/** The friends that could join an attack on the board, less any whose sight its own move would block. */
export function foreseePartners(before: Situation, order: Order): Placed[] {
  return possiblePartners(before, order)
    .filter(isPlaced)
    .filter(({ id }) => {
      const together = { ...order, with: [id] };
      const { run, origins } = afterMoves(before, together);
      return withPartners(before, together).every((one) => stillAttacks(run.state, one, origins));
    });
}

/** The fight that an order is part of, with all who join it or have declared the same target. */
export function fightWith(
  before: Situation,
  view: Situation,
  order: AttackOrder,
  origins: Origins = {},
): Engagement {
  const [, ...joining] = withPartners(before, order);
  const others = [...joining, ...declaredOrders(before)].filter(
    (one) => one.unit !== order.unit && stillAttacks(view, one, origins),
  );
  const attackers = [order, ...others].map((one) => ({ order: one, origin: origins[one.unit] }));
  const [round] = combined(view, attackers);
  return fightIn(view, assertDefined(round, 'the order’s own fight'));
}

/** The table on which a legal attack will be rolled, and its blows or why it will lapse. */
export function foreseeAttack(
  before: Situation,
  order: AttackOrder,
): { view: Situation; blows: Blow[]; lapse: Refusal | null; fight: Engagement | null } {
  const { run, origins } = afterMoves(before, order);
  const view = run.state;
  const lapse = refuseUnitAction(view, positionAfterMoves(view, order, origins), order.deed);
  const fight = lapse ? null : fightWith(before, view, order, origins);
  return { view, blows: fight ? blowsOf(view, fight) : [], lapse, fight };
}

/** The table on which a legal fire plan will land if nothing else happens. It may lapse, with no plot. */
export function foreseePlan(
  before: Situation,
  order: Order,
): { view: Situation; plot: Plot | undefined } {
  const { run, origins } = afterMoves(before, order);
  withUsualAnswers(doUnitActions(run, { do: 'act', orders: [order], origins }));
  clearMarkers(run, Object.values(run.state.units), 'turn');
  return { view: run.state, plot: run.state.plots[before.plots.length] };
}

/** The modifiers that the fall of shot would have if it landed on the board as it stands. */
export function fallOfShotPool(view: Situation, plot: Plot): Pool {
  return shotPool(view, plot, firerOf(view, plot), isObserved(view, plot));
}

/** The fight that a plot would bring about if it landed on a unit. */
export function barrageOn(view: Situation, plot: Plot, target: Placed): Engagement {
  return plannedFireOn(view, plot, firerOf(view, plot), contextUnderFire(view, plot, target));
}

/** The exact chance of each square on which a plot may land, likeliest first; `null` is lost. */
export function landingChances(view: Situation, plot: Plot): Map<Square | null, number> {
  const { plannedFire: rule, tables } = view.ruleset;
  if (!rule) return new Map([[plot.square, 1]]);
  const chances = new Map<Square | null, number>();
  const modifier = roundedDown(poolValue(fallOfShotPool(view, plot)));
  for (const [first, chance] of shotChances(byId(tables, rule.fallOfShot), modifier)) {
    const seconds = first === 'deviates' ? shotChances(byId(tables, rule.deviation), 0) : null;
    for (const [shot, share] of seconds ?? [[first, 1] as const]) {
      const square = landingSquare(view, plot, shot);
      chances.set(square, (chances.get(square) ?? 0) + chance * share);
    }
  }
  return new Map([...chances].sort((a, b) => b[1] - a[1]));
}
