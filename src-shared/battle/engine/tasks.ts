import type { Rolling } from '../../dice/roll';
import { SIDES } from '../../rules/schema/side';
import { doUnitActions, makeMoves } from '../battlefield/board/carryOut';
import { landFire } from '../battlefield/board/plannedFire';
import { landBarrages, shell } from '../battlefield/table/barrages';
import { askFallBack, doBout, doOrders } from '../battlefield/table/bouts';
import { askObjectives } from '../battlefield/table/objectives';
import { clearMarkers } from '../fighting/effects';
import { endIfBroken, verdictAtTurnLimit } from '../fighting/victory';
import { bringOnReinforcements } from '../movement/reinforcements';
import { type Step, isSurprised } from '../sequences/sequence';
import { adoptSequence, sequenceOf } from '../sequences/sequences';
import type { Task } from '../state/state';
import type { Transaction } from '../state/transaction';
import { hasBoard } from '../state/units';

function* beginTurn(run: Transaction): Rolling<Task[]> {
  const { turn, setting, units } = run.state;
  if (turn >= setting.turnLimit) {
    if (!hasBoard(run.state)) yield* askObjectives(run);
    run.emit({ type: 'ended', verdict: verdictAtTurnLimit(run.state) });
    return [];
  }
  clearMarkers(run, Object.values(units), 'turn');
  run.emit({ type: 'turnBegan', turn: turn + 1 });
  adoptSequence(run);
  for (const side of SIDES) if (isSurprised(run.state, side)) run.emit({ type: 'surprised', side });
  return [{ do: 'landFire' }, { do: 'openTurn' }];
}

function* take(step: Step): Rolling<Task[]> {
  return Array.isArray(step) ? step : yield* step;
}

/** Does one task, and returns the tasks that follow from it. */
export function* perform(run: Transaction, task: Task): Rolling<Task[]> {
  switch (task.do) {
    case 'beginTurn':
      return yield* beginTurn(run);
    case 'landFire':
      if (!hasBoard(run.state)) return yield* landBarrages(run);
      yield* landFire(run);
      return [];
    case 'openTurn':
      bringOnReinforcements(run);
      return yield* sequenceOf(run.state).openTurn(run);
    case 'move':
      if (!hasBoard(run.state)) return [{ do: 'bouts', orders: task.orders }, { do: 'carryOn' }];
      return [{ do: 'deeds', orders: task.orders, origins: makeMoves(run, task.orders) }];
    case 'deeds':
      yield* doUnitActions(run, task.orders, task.origins);
      return [{ do: 'carryOn' }];
    case 'bouts':
      return yield* doOrders(run, task.orders);
    case 'bout':
      return yield* doBout(run, task.bout, task.tactics);
    case 'shell':
      return yield* shell(run);
    case 'fallBack':
      yield* askFallBack(run, task);
      return [];
    case 'reckon':
      endIfBroken(run);
      return [];
    case 'pass':
      return yield* take(sequenceOf(run.state).onPass(run));
    case 'carryOn':
      return yield* take(sequenceOf(run.state).carryOn(run));
  }
}
