import type { Seat } from '../model/seat';
import { type Battle, canRedo, canUndo, redo, undo } from './history';
import type { BattleView } from './state';

/** The computer whose order the battle is waiting for, if it is waiting for one. */
export function computerToAct({ seats, acting, owed }: BattleView): Seat | null {
  return acting === null || owed ? null : seats[acting];
}

function passesOver({ state }: Battle): boolean {
  return state.seats.includes(null) && computerToAct(state) !== null;
}

/** Back to a person's last decision or, between two computers, by one action. */
export function undoDecision(battle: Battle): Battle {
  let earlier = undo(battle);
  while (passesOver(earlier) && canUndo(earlier)) earlier = undo(earlier);
  return earlier;
}

export function redoDecision(battle: Battle): Battle {
  let later = redo(battle);
  while (passesOver(later) && canRedo(later)) later = redo(later);
  return later;
}
