import type { Rolling } from '../../dice/roll';
import { battlefieldOf } from '../battlefield/battlefields';
import { endIfBroken } from '../fighting/victory';
import type { Step } from '../sequences/sequence';
import { sequenceOf } from '../sequences/sequences';
import type { Task } from '../state/state';
import type { Transaction } from '../state/transaction';
import { beginTurn, bringOnReinforcements, landFire, strike } from './turnOpening';
import { askFallBack, doUnitActions } from './unitActions';

function* take(step: Step): Rolling<Task[]> {
  return Array.isArray(step) ? step : yield* step;
}

/** Does one task, and returns the tasks that follow from it. */
export function* perform(run: Transaction, task: Task): Rolling<Task[]> {
  switch (task.do) {
    case 'beginTurn':
      return yield* beginTurn(run);
    case 'landFire':
      return yield* landFire(run);
    case 'strike':
      return yield* strike(run, task.landings);
    case 'openTurn':
      bringOnReinforcements(run);
      return yield* sequenceOf(run.state).openTurn(run);
    case 'move': {
      const origins = battlefieldOf(run.state).move(run, task.orders);
      return [{ do: 'act', orders: task.orders, origins }, { do: 'carryOn' }];
    }
    case 'act':
      return yield* doUnitActions(run, task);
    case 'fallBack':
      yield* askFallBack(run, task);
      return [];
    case 'checkVictory':
      endIfBroken(run);
      return [];
    case 'pass':
      return yield* take(sequenceOf(run.state).onPass(run));
    case 'carryOn':
      return yield* take(sequenceOf(run.state).carryOn(run));
  }
}
