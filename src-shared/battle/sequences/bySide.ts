import { otherSide, type Side } from '../../rules/schema/side';
import { momentsDue } from '../fighting/moments';
import type { Situation, Unit } from '../state/state';
import type { Task } from '../state/tasks';
import type { Transaction } from '../state/transaction';
import { armyOf, isFree } from '../state/units';
import { openingSide, settleInitiative } from './initiative';
import { forgoActions, rulesOf, type Sequence } from './sequence';

function ready(view: Situation): Unit[] {
  if (view.acting === null) return [];
  return armyOf(view, view.acting).filter(isFree);
}

function beginGo(run: Transaction, side: Side): Task[] {
  run.emit({ type: 'sideBegan', side });
  return momentsDue(run.state, 'goStart', { side });
}

/** The side with the initiative activates each of its units once, then the other side does. */
export const bySide: Sequence = {
  opening: ({ firstSide }) => ({ kind: 'side', first: firstSide }),

  *openTurn(run) {
    return beginGo(run, yield* settleInitiative(run, rulesOf(run.state, 'side').rollEveryTurn));
  },

  ready,

  onOrder: (_run, order) => [{ do: 'move', orders: [order] }],

  onPass(run) {
    const { acting } = run.state;
    if (acting !== null) forgoActions(run, armyOf(run.state, acting));
    if (acting === null || acting !== openingSide(run.state)) return [{ do: 'beginTurn' }];
    return beginGo(run, otherSide(acting));
  },

  carryOn: () => [],
};
