import type { Deed } from '../model/order';
import type { LessonStep } from '../model/scenario';
import type { Action } from './action';
import type { Battle } from './history';

export interface LessonProgress {
  /** How many steps have been followed. */
  done: number;
  /** What to do next; `null` once the lesson is finished or left. */
  step: LessonStep | null;
  /** The player did something else. Undo brings the lesson back. */
  strayed: boolean;
}

function aimOf(deed: Deed | undefined): string {
  if (!deed || deed.kind === 'rally') return deed?.kind ?? '';
  return `${deed.kind} ${deed.kind === 'plan' ? deed.square : deed.target}`;
}

/** Facing is left to the player. */
export function followsStep({ order }: LessonStep, action: Action): boolean {
  if (order === null) return action.type === 'pass';
  if (action.type !== 'order') return false;
  const { unit, to, deed } = action.order;
  return unit === order.unit && to === order.to && aimOf(deed) === aimOf(order.deed);
}

/** Read from the log, so that it follows undo and survives a save. */
export function lessonProgress({ state, log, cursor }: Battle): LessonProgress | null {
  const steps = state.setting.lesson?.steps;
  if (!steps) return null;
  let done = 0;
  for (const { action } of log.slice(0, cursor)) {
    const step = steps[done];
    if (!step) break;
    if (action.type !== 'order' && action.type !== 'pass') continue;
    if (!followsStep(step, action)) return { done, step: null, strayed: true };
    done++;
  }
  return { done, step: steps[done] ?? null, strayed: false };
}
