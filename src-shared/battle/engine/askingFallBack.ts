import { ask, askWhether, type Rolling } from '../../dice/roll';
import { gridOf } from '../../grid/grid';
import { LIMITS } from '../../util/limits';
import { count } from '../../util/lists';
import { counted } from '../../util/words';
import { penaliseBlocked } from '../fighting/blocked';
import type { Unit } from '../state/pieces';
import type { Situation } from '../state/state';
import type { Task, TaskOf } from '../state/tasks';
import { Transaction } from '../state/transaction';
import { canFallBack, unitById } from '../state/units';
import { cancelAbandonedPlots } from './results';

// A fall-back on a real table, where the players must say whether the way is clear.

/** How many squares short the unit stops. That is asked only where it changes the penalty. */
function* askShortfall(
  view: Situation,
  unit: Unit,
  { kind, squares }: TaskOf<'fallBack'>,
): Rolling<number> {
  if (!canFallBack(view, unit)) return squares;
  const { words } = gridOf(view.board);
  const must = `${unit.name} must ${kind} ${counted(squares, ...words)}.`;
  const id = `way clear ${unit.id} ${kind} ${squares}`;
  const { blocked } = view.ruleset.switches;
  if (squares === 1 || !('each' in blocked && blocked.each))
    return (yield* askWhether(id, `${must} Is the way clear?`)) ? 0 : squares;
  const options = count(Math.min(squares, LIMITS.largestBoard) + 1).map(
    (short) => [short === 0 ? 'All the way' : `${counted(short, ...words)} short`, short] as const,
  );
  return yield* ask(id, `${must} How far does it get?`, options);
}

export function* askFallBack(run: Transaction, task: TaskOf<'fallBack'>): Rolling<Task[]> {
  const { kind, squares, markers } = task;
  const unit = unitById(run.state, task.unit);
  const short = yield* askShortfall(run.state, unit, task);
  if (short < squares)
    run.emit({ type: 'fellBack', unit: unit.id, kind, squares: squares - short });
  const tasks = short > 0 ? yield* penaliseBlocked(run, { ...unit, markers }, short) : [];
  cancelAbandonedPlots(run, short < squares ? unit.id : undefined);
  return tasks;
}
