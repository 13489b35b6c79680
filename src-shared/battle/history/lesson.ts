import type { UnitAction } from '../../rules/schema/order';
import type { LessonStep } from '../../rules/schema/scenario';
import type { DiceSupply } from '../engine/agenda';
import { isReply, type Action } from '../state/actions';
import type { LogEntry } from '../state/entry';
import type { Battle } from './history';

export interface LessonProgress {
  /** How many steps have been followed to their end. */
  done: number;
  /** What to do next, or what is waiting for its dice; `null` once the lesson is finished or left. */
  step: LessonStep | null;
  /** How many of the step's rolls have been made; `null` until its order is given. */
  rolled: number | null;
  /** How the battle came to differ from what the lesson says, and the last cursor before it did. */
  strayed: { by: 'order' | 'dice'; cursor: number } | null;
}

function aimOf(deed: UnitAction | undefined): string {
  if (!deed || deed.kind === 'rally' || deed.kind === 'leave') return deed?.kind ?? '';
  return `${deed.kind} ${deed.kind === 'plan' ? deed.square : deed.target}`;
}

/** Facing is left to the player. */
function followsStep({ order }: LessonStep, action: Action): boolean {
  if (order === null) return action.type === 'pass';
  if (action.type !== 'order') return false;
  const { unit, to, deed } = action.order;
  return unit === order.unit && to === order.to && aimOf(deed) === aimOf(order.deed);
}

/** Dice may be typed in any order. A roll for which the lesson names no dice can fall as it will. */
function fallsAsTaught(dice: readonly number[], taught: readonly number[] | undefined): boolean {
  return !taught || dice.toSorted().join() === taught.toSorted().join();
}

function diceOf({ rolls }: LogEntry): number[][] {
  return rolls.filter(({ kind }) => kind === 'dice' || kind === 'pick').map(({ dice }) => dice);
}

/** Read from the log, so that it follows undo and survives a save. */
export function lessonProgress({ state, log, cursor }: Battle): LessonProgress | null {
  const steps = state.setting.lesson?.steps;
  if (!steps) return null;
  let [done, rolled, begun] = [0, 0, false];
  for (const [at, entry] of log.slice(0, cursor).entries()) {
    const step = steps[done];
    if (!step) break;
    const { type } = entry.action;
    const isRoll = isReply(entry.action);
    if (type === 'start' || type === 'note' || type === 'seat' || (isRoll && !begun)) continue;
    const asTaught =
      ((type !== 'pick' && type !== 'count') || rolled >= step.dice.length) &&
      diceOf(entry).every((dice) => fallsAsTaught(dice, step.dice[rolled++]));
    const followed = isRoll || followsStep(step, entry.action);
    if (!followed || !asTaught) {
      const by = followed ? 'dice' : 'order';
      return { done, step: null, rolled: null, strayed: { by, cursor: at } };
    }
    begun = entry.pending !== undefined;
    if (!begun) [done, rolled] = [done + 1, 0];
  }
  return { done, step: steps[done] ?? null, rolled: begun ? rolled : null, strayed: null };
}

/** An action and its dice. Whatever the app rolls for a step of a lesson falls as the lesson says. */
export function withLessonDice(
  battle: Battle,
  action: Action,
  then: DiceSupply['then'],
): [Action, DiceSupply] {
  const progress = lessonProgress(battle);
  if (!progress?.step) return [action, { then }];
  const { step, rolled } = progress;
  if (action.type === 'roll' && rolled !== null) {
    const [next = null, ...rest] = step.dice.slice(rolled);
    return [
      { ...action, dice: action.dice ?? next },
      { given: then === 'app' ? rest : [], then },
    ];
  }
  const given = then === 'app' && followsStep(step, action) ? step.dice : [];
  return [action, { given, then }];
}
