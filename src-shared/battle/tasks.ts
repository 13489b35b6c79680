import type { Rolling } from '../dice/roll';
import { clearMarkers } from './effects';
import { doDeeds, makeMoves } from './field/carryOut';
import { landFire } from './field/plannedFire';
import { bringOnReinforcements } from './field/reinforcements';
import type { Proceedings } from './proceedings';
import { sequenceOf } from './sequence/sequences';
import type { Task } from './state';
import { verdictAtTurnLimit } from './victory';

function beginTurn(run: Proceedings): Task[] {
  const { turn, setting, units } = run.state;
  if (turn >= setting.turnLimit) {
    run.emit({ type: 'ended', verdict: verdictAtTurnLimit(run.state) });
    return [];
  }
  clearMarkers(run, Object.values(units), 'turn');
  run.emit({ type: 'turnBegan', turn: turn + 1 });
  return [{ do: 'landFire' }, { do: 'openTurn' }];
}

/** Does one task, and returns the tasks that follow from it. */
export function* perform(run: Proceedings, task: Task): Rolling<Task[]> {
  switch (task.do) {
    case 'beginTurn':
      return beginTurn(run);
    case 'landFire':
      yield* landFire(run);
      return [];
    case 'openTurn':
      bringOnReinforcements(run);
      return yield* sequenceOf(run.state).openTurn(run);
    case 'move':
      return [{ do: 'deeds', orders: task.orders, origins: makeMoves(run, task.orders) }];
    case 'deeds':
      yield* doDeeds(run, task.orders, task.origins);
      return [{ do: 'carryOn' }];
    case 'carryOn':
      return sequenceOf(run.state).carryOn(run);
  }
}
