import type { Rolling } from '../dice/roll';
import { SIDES } from '../model/side';
import { clearMarkers } from './effects';
import { doDeeds, makeMoves } from './field/carryOut';
import { landFire } from './field/plannedFire';
import { bringOnReinforcements } from './field/reinforcements';
import type { Proceedings } from './proceedings';
import type { Step } from './sequence/sequence';
import { adoptSequence, sequenceOf } from './sequence/sequences';
import { isSurprised } from './sequence/surprise';
import type { Task } from './state';
import { landBarrages, shell } from './umpire/barrages';
import { askFallBack, doBout, doOrders } from './umpire/bouts';
import { askObjectives } from './umpire/objectives';
import { hasBoard } from './units';
import { endIfBroken, verdictAtTurnLimit } from './victory';

function* beginTurn(run: Proceedings): Rolling<Task[]> {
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
export function* perform(run: Proceedings, task: Task): Rolling<Task[]> {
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
      yield* doDeeds(run, task.orders, task.origins);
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
