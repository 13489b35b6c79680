import type { Order } from '../../model/order';
import { clearMarkers } from '../effects';
import { type Blow, blowsOf } from '../engagement';
import { type Proceedings, rehearsal } from '../proceedings';
import { withUsualAnswers } from '../prospects';
import { declaredOrders } from '../sequence/phased';
import type { BattleView, Plot } from '../state';
import type { AttackOrder } from './bestAttack';
import { type Origins, doDeeds, makeMoves } from './carryOut';
import { type Refusal, refuseDeed } from './deeds';
import { engagementOf } from './facts';
import { placedUnit } from './ground';

/** In a phase, the moves that have been declared so far are made with the order's own. */
function afterMoves(view: BattleView, order: Order): { run: Proceedings; origins: Origins } {
  const run = rehearsal(view);
  return { run, origins: makeMoves(run, [...declaredOrders(view), order]) };
}

/** The table on which a legal attack will be rolled, and its blows or why it will lapse. */
export function foreseeAttack(
  before: BattleView,
  order: AttackOrder,
): { view: BattleView; blows: Blow[]; lapse: Refusal | null } {
  const { run, origins } = afterMoves(before, order);
  const view = run.state;
  const { deed, ticked, tactics } = order;
  const unit = placedUnit(view, order.unit);
  const posture = { unit, origin: origins[unit.id] ?? unit.at, withdrew: false };
  const lapse = refuseDeed(view, posture, deed);
  const blows = lapse ? [] : blowsOf(view, engagementOf(view, posture, deed, ticked, tactics));
  return { view, blows, lapse };
}

/** The table on which a legal fire plan will land if nothing else happens. It may lapse, with no plot. */
export function foreseePlan(
  before: BattleView,
  order: Order,
): { view: BattleView; plot: Plot | undefined } {
  const { run, origins } = afterMoves(before, order);
  withUsualAnswers(doDeeds(run, [order], origins));
  clearMarkers(run, Object.values(run.state.units), 'turn');
  return { view: run.state, plot: run.state.plots[before.plots.length] };
}
