import type { Rolling } from '../../dice/roll';
import { battlefieldOf } from '../battlefield/battlefields';
import { followUp, withdraw } from '../battlefield/board/givingGround';
import { endIfDecided } from '../fighting/victory';
import { sequenceOf } from '../sequences/sequences';
import type { Task } from '../state/tasks';
import { Transaction } from '../state/transaction';
import { askFallBack } from './askingFallBack';
import { skipIfIdle } from './idleness';
import { runCardEffect, runMoment } from './momentRuns';
import { answerLosses, forEachSubject, startMoments, startRallies } from './momentTasks';
import { checkContact, goOn, makeMovesFor, obey } from './orders';
import { bringOnReinforcements } from './reinforcements';
import { cancelAbandonedPlots, fightOn, rollOn, rollPenalty, takeChoices } from './results';
import { deal, takeCard } from './stageCards';
import { beginTurn, landFire, nextTurn, strike } from './turnOpening';
import { doUnitActions } from './unitActions';

/** Does one task, and returns the tasks that follow from it. */
export function* perform(run: Transaction, task: Task): Rolling<Task[]> {
  switch (task.do) {
    case 'beginTurn':
      return yield* beginTurn(run);
    case 'nextTurn':
      return yield* nextTurn(run);
    case 'landFire':
      return yield* landFire(run);
    case 'strike':
      return yield* strike(run, task.landings);
    case 'openTurn':
      bringOnReinforcements(run);
      return yield* sequenceOf(run.state).openTurn(run);
    case 'moments':
      return startMoments(run, task);
    case 'eachSubject':
      return forEachSubject(run.state, task);
    case 'moment':
      return yield* runMoment(run, task);
    case 'rally':
      return startRallies(run.state, task);
    case 'afterLoss':
      return answerLosses(run, task);
    case 'deal':
      yield* deal(run);
      return [];
    case 'takeCard':
      return yield* takeCard(run);
    case 'cardEffect':
      return yield* runCardEffect(run, task);
    case 'skipIdle':
      return skipIfIdle(run.state);
    case 'obey':
      return obey(run, task);
    case 'move':
      return makeMovesFor(run, task);
    case 'contact':
      yield* checkContact(run, task);
      return [];
    case 'goOn':
      goOn(run, task);
      return [];
    case 'act':
      return yield* doUnitActions(run, task);
    case 'choose':
      return yield* takeChoices(run, task);
    case 'fightOn':
      return yield* fightOn(run, task);
    case 'rollOn':
      return yield* rollOn(run, task);
    case 'fallBack':
      return yield* askFallBack(run, task);
    case 'withdraw':
      return yield* withdraw(run, task);
    case 'blocked':
      return yield* rollPenalty(run, task);
    case 'followUp':
      yield* followUp(run, task);
      return [];
    case 'checkVictory':
      cancelAbandonedPlots(run);
      if (run.state.claims?.every(({ winner }) => winner === null))
        yield* battlefieldOf(run.state).settleObjectives(run);
      endIfDecided(run);
      return [];
    case 'pass':
    case 'carryOn': {
      const sequence = sequenceOf(run.state);
      const step = task.do === 'pass' ? sequence.onPass(run) : sequence.carryOn(run);
      return Array.isArray(step) ? step : yield* step;
    }
  }
}
