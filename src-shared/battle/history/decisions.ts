import type { Seat } from '../../rules/schema/seat';
import { readyUnits } from '../sequences/sequences';
import { isReply } from '../state/actions';
import type { Situation } from '../state/state';
import { type Battle, canRedo, canUndo, redo, seek, undo } from './history';

/** The computer whose order the battle is waiting for, if it is waiting for one. */
export function computerToAct({ seats, acting, owed }: Situation): Seat | null {
  return acting === null || owed ? null : seats[acting];
}

/** Whether the sequence names the one unit that acts, so that there is none to choose. */
export function callsUnits({ sequence }: Situation): boolean {
  return sequence.kind === 'individual' || sequence.kind === 'phased';
}

/** Names the go that a pass would give up: a side's turn, a card, or one unit's activation. */
export function goOf(view: Situation): string {
  const { turn, acting, sequence } = view;
  const called = readyUnits(view)[0]?.id;
  switch (sequence.kind) {
    case 'side':
      return `${turn} ${acting}`;
    case 'cards':
      return `${turn} ${sequence.drawn.length}`;
    case 'individual':
      return `${turn} ${called}`;
    case 'phased':
      return `${turn} ${sequence.phase} ${called}`;
  }
}

/** Undo and redo do not stop at the computer's orders, unless nobody else is playing. */
function passesOver({ state }: Battle): boolean {
  return state.seats.includes(null) && computerToAct(state) !== null;
}

/**
 * Back to a person's last decision or, between two computers, by one action. A roll typed for the
 * computer is a decision too, so that a mistyped die does not cost the computer's whole turn.
 */
export function undoDecision(battle: Battle): Battle {
  const isOwed = battle.state.owed !== null;
  for (let later = battle; ;) {
    const earlier = undo(later);
    const isComputers = computerToAct(earlier.state) !== null;
    const endsWithReply = isReply(later.log[later.cursor - 1]?.action);
    if (endsWithReply && (isOwed || passesOver(earlier))) return seek(later, later.cursor - 1);
    const goesOn = isOwed ? isComputers : passesOver(earlier);
    if (!goesOn || !canUndo(earlier)) return earlier;
    later = earlier;
  }
}

export function redoDecision(battle: Battle): Battle {
  let later = redo(battle);
  while (passesOver(later) && canRedo(later)) later = redo(later);
  return later;
}
