import type { Patch } from 'immer';
import { type Result, ok } from '../result';
import type { Action } from './action';
import { type DiceSupply, workThrough } from './agenda';
import type { BattleEvent } from './events';
import { Proceedings } from './proceedings';
import { refuseAction } from './refusals';
import { sequenceOf } from './sequence/sequences';
import type { BattleState, Roll, Task } from './state';
import { endIfBroken } from './victory';

export interface Applied {
  state: BattleState;
  events: BattleEvent[];
  rolls: Roll[];
  /** Both are empty unless asked for. */
  patches: Patch[];
  inversePatches: Patch[];
}

export const APP_DICE: DiceSupply = { then: 'app' };

function tasksFor(run: Proceedings, action: Action): Task[] {
  const { acting } = run.state;
  if ('reason' in action && action.reason && acting !== null) {
    run.emit({ type: 'reasoned', side: acting, text: action.reason });
  }
  switch (action.type) {
    case 'start':
      return [{ do: 'beginTurn' }];
    case 'order':
      return sequenceOf(run.state).onOrder(run, action.order);
    case 'pass':
      return [{ do: 'pass' }];
    case 'roll':
      return run.state.agenda;
    case 'seat':
      run.emit({ type: 'seated', side: action.side, seat: action.seat });
      return [];
    case 'changeRules':
      run.emit({ type: 'rulesChanged', ruleset: action.ruleset });
      endIfBroken(run);
      return [];
  }
}

/** The one way in which a battle changes. It serves players, the computer and tests alike. */
export function applyAction(
  before: BattleState,
  action: Action,
  supply: DiceSupply = APP_DICE,
  { keepPatches = false } = {},
): Result<Applied> {
  const refusal = refuseAction(before, action);
  if (refusal) return refusal;
  const run = new Proceedings(before, keepPatches);
  const given = [...(action.type === 'roll' ? [action.dice] : []), ...(supply.given ?? [])];
  const rolls = workThrough(run, tasksFor(run, action), { given, then: supply.then });
  const { state, events, patches, inversePatches } = run;
  return ok({ state, events, rolls, patches, inversePatches });
}
