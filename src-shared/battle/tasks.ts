import type { Rolling } from '../dice/roll';
import { SIDES } from '../model/side';
import { clearMarkers } from './effects';
import { doDeeds, makeMoves } from './field/carryOut';
import { landFire } from './field/plannedFire';
import { bringOnReinforcements } from './field/reinforcements';
import type { Proceedings } from './proceedings';
import type { Step } from './sequence/sequence';
import { SEQUENCES, sequenceOf } from './sequence/sequences';
import { isSurprised } from './sequence/surprise';
import type { Task } from './state';
import { verdictAtTurnLimit } from './victory';

function beginTurn(run: Proceedings): Task[] {
  const { turn, setting, units, ruleset, sequence } = run.state;
  if (turn >= setting.turnLimit) {
    run.emit({ type: 'ended', verdict: verdictAtTurnLimit(run.state) });
    return [];
  }
  clearMarkers(run, Object.values(units), 'turn');
  run.emit({ type: 'turnBegan', turn: turn + 1 });
  const { kind } = ruleset.sequence;
  if (kind !== sequence.kind) {
    const opening = SEQUENCES[kind].opening({ ...setting, firstSide: null });
    run.emit({ type: 'sequenceChanged', sequence: opening });
  }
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
    case 'pass':
      return yield* take(sequenceOf(run.state).onPass(run));
    case 'carryOn':
      return yield* take(sequenceOf(run.state).carryOn(run));
  }
}
