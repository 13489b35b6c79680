import type { Rolling } from '../../dice/roll';
import { knowsDirections } from '../../rules/directionWords';
import { targetOf, type Order } from '../../rules/schema/order';
import { LIMITS } from '../../util/limits';
import { inChunks } from '../../util/lists';
import { assertDefined, fail, type Failure } from '../../util/result';
import type { Origins } from '../battlefield/battlefield';
import { battlefieldOf } from '../battlefield/battlefields';
import { momentsAt } from '../fighting/moments';
import {
  bearsOn,
  hasBars,
  priceOf,
  refuseByStage,
  refusePrice,
  type Price,
} from '../sequences/bars';
import { ordersWait } from '../sequences/declaring';
import { stageNow } from '../sequences/goes';
import { sequenceOf } from '../sequences/sequences';
import type { Onward, Subject } from '../state/command';
import { counterEvents } from '../state/counters';
import { throughFog } from '../state/fog';
import { subjectOf } from '../state/forces';
import type { Situation } from '../state/state';
import type { Task, TaskOf } from '../state/tasks';
import { Transaction } from '../state/transaction';
import {
  findUnit,
  isMovingOn,
  isPresent,
  liveOrders,
  presentUnits,
  unitById,
} from '../state/units';
import { withPartners } from './combining';
import { withFollowers } from './groups';
import { runsOf, withAftermath } from './momentTasks';

// From an order to its action: paying for it, the tests before it, a charge, and what a unit may do next.

/** Whether an order is its unit's activation. Any other is out of turn, and is neither paid for nor tested. */
export function isInTurn(view: Situation, order: Order): boolean {
  const battlefield = battlefieldOf(view);
  if (!battlefield.unitsToAct(view).some(({ id }) => id === order.unit)) return false;
  return !stageNow(view) || !refuseByStage(view, battlefield.partsOf(view, order));
}

/** `null` if it is free. On a real table it follows what the umpire says, such as the distance to a commander. */
export function priceOfOrder(view: Situation, order: Order): Price | null {
  if (!hasBars(view) || !isInTurn(view, order)) return null;
  const battlefield = battlefieldOf(view);
  const stated = order.stated && battlefield.contextOf(view, order);
  return priceOf(view, unitById(view, order.unit), battlefield.partsOf(view, order), stated);
}

export function refuseUnpaid(view: Situation, order: Order): Failure | null {
  const reason = refusePrice(priceOfOrder(view, order));
  return reason === null ? null : fail('illegal', `${reason}.`, unitById(view, order.unit).name);
}

/** The runs that a legal order must pass before it is carried out. */
export function testsBefore(view: Situation, order: Order): Task[] {
  const moments = momentsAt(view.ruleset, 'beforeAction');
  if (moments.length === 0) return [];
  const battlefield = battlefieldOf(view);
  const unit = unitById(view, order.unit);
  const parts = battlefield.partsOf(view, order);
  const enemy = findUnit(view, targetOf(order) ?? '')?.id;
  const subject = {
    ...subjectOf(unit),
    moved: battlefield.stepsIn(view, order),
    ...(enemy && { enemy }),
  };
  return runsOf(
    moments.filter(({ actions }) => bearsOn(actions, unit, parts)),
    [subject],
  );
}

function pay(run: Transaction, order: Order): void {
  const view = run.state;
  const unit = unitById(view, order.unit);
  const price = priceOfOrder(view, order);
  if (price)
    run.emit(
      ...counterEvents(view, price.counter, { unit, side: unit.side }, (from) => from - price.cost),
    );
}

/** Extra moves are made straight away, so an order for a fresh unit gives up any that others have. */
function giveUpExtraMoves(run: Transaction, order: Order): void {
  if (!knowsDirections(run.state.ruleset) || isMovingOn(unitById(run.state, order.unit))) return;
  for (const { id: unit } of presentUnits(run.state).filter(isMovingOn)) {
    if (order.with?.includes(unit)) continue;
    run.emit({ type: 'activated', unit });
    goOn(run, { do: 'goOn', units: [{ unit, onlyMoved: false }] });
  }
}

export function giveOrder(run: Transaction, order: Order): Task[] {
  const view = run.state;
  const known = battlefieldOf(view).asksPlayers ? view : throughFog(view, view.acting);
  const orders = order.deed ? withPartners(known, order) : withFollowers(known, order);
  if (!isInTurn(view, order))
    return [...actTasks(view, { do: 'act', orders, origins: {}, free: true }), { do: 'carryOn' }];
  const tests = testsBefore(view, order);
  pay(run, order);
  giveUpExtraMoves(run, order);
  const obeying = { do: 'obey', orders } as const;
  return tests.length > 0 ? [...withAftermath(run.state, tests), obeying] : obey(run, obeying);
}

/** Those that move with a unit share its test. If it fails they all hold, and so does it if it has fallen. */
export function obey(run: Transaction, task: TaskOf<'obey'>): Task[] {
  const order = assertDefined(task.orders[0], 'an order');
  const leader = unitById(run.state, order.unit);
  const isGroup = !order.deed && task.orders.length > 1;
  const isStopped = leader.held !== undefined || !isPresent(leader);
  const holding = (isGroup ? task.orders : [order]).map(({ unit }) => ({ unit }));
  const orders = isStopped ? holding : task.orders;
  if (orders.length === 1) return sequenceOf(run.state).onOrder(run, orders[0] ?? order);
  if (isGroup && !isStopped)
    run.emit({ type: 'grouped', unit: leader.id, others: orders.slice(1).map(({ unit }) => unit) });
  const { onward } = leader;
  for (const { unit } of isGroup && onward && !isStopped && !isMovingOn(leader)
    ? orders.slice(1)
    : [])
    run.emit({
      type: 'granted',
      unit,
      onward: { moves: onward?.moves ?? 0, again: onward?.again ?? false },
    });
  return [{ do: 'move', orders, ...(isGroup && { group: true }) }];
}

/** Any unit that is charged has its moment first. */
function actTasks(view: Situation, task: TaskOf<'act'>): Task[] {
  const moments = momentsAt(view.ruleset, 'charged');
  if (moments.length === 0) return [task];
  const battlefield = battlefieldOf(view);
  const charges = liveOrders(view, task.orders).flatMap((order): Subject[] => {
    const { deed } = order;
    if (deed?.kind !== 'melee' || battlefield.lapse(view, order, deed, task.origins) !== null)
      return [];
    const { attacker, defender } = battlefield.engagementOf(view, order, deed, task.origins);
    if (!attacker.unit || !defender.unit || attacker.moved === 0) return [];
    return [{ ...subjectOf(defender.unit), enemy: attacker.unit.id, enemyMoved: attacker.moved }];
  });
  const charging = charges.flatMap(({ enemy }) =>
    enemy === undefined || unitById(view, enemy).held ? [] : enemy,
  );
  return [...withAftermath(view, runsOf(moments, charges)), { ...task, charging }];
}

export function* checkContact(run: Transaction, task: TaskOf<'contact'>): Rolling<void> {
  const view = run.state;
  const [unit, target] = [unitById(view, task.unit), unitById(view, task.target)];
  if (unit.held || !isPresent(unit) || !isPresent(target)) return;
  if (yield* battlefieldOf(view).stillReaches(view, unit, target)) return;
  run.emit({ type: 'held', units: [unit.id], hold: { why: 'The charge did not reach' } });
}

export function makeMovesFor(run: Transaction, { orders, group }: TaskOf<'move'>): Task[] {
  const view = run.state;
  const battlefield = battlefieldOf(view);
  const mayGoOn = knowsDirections(view.ruleset) && !ordersWait(view);
  const units = (mayGoOn ? liveOrders(view, orders) : []).map((order) => ({
    unit: order.unit,
    onlyMoved: battlefield.partsOf(view, order).join() === 'move',
  }));
  const origins: Origins = {};
  for (const together of group ? inChunks(orders, 1) : [orders])
    Object.assign(origins, battlefield.move(run, together));
  const tasks = actTasks(run.state, { do: 'act', orders, origins });
  if (units.length > 0) tasks.push({ do: 'goOn', units });
  tasks.push({ do: 'carryOn' });
  return tasks;
}

/** A unit that only moved takes any extra move next. Otherwise it may act again, if it was granted that. */
export function goOn(run: Transaction, { units }: TaskOf<'goOn'>): void {
  for (const { unit: id, onlyMoved } of units) {
    const unit = unitById(run.state, id);
    const { onward, repeats = 0 } = unit;
    if (!onward) continue;
    const next: Onward | false =
      onlyMoved && onward.moves > 0
        ? { ...onward, moves: onward.moves - 1, is: 'moving' }
        : onward.again && { moves: 0, again: false, is: 'again' };
    const mayGoOn = next && isPresent(unit) && !unit.held;
    if (mayGoOn && repeats < LIMITS.repeatedActions) {
      run.emit({ type: 'readied', unit: id, onward: next });
      continue;
    }
    run.emit({ type: 'granted', unit: id, onward: null });
    const text = `${unit.name} has gone on ${LIMITS.repeatedActions} times in this turn, which is the limit.`;
    if (mayGoOn) run.emit({ type: 'limitReached', text });
  }
}
