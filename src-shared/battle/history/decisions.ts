import type { Seat } from '../../rules/schema/seat';
import { otherSide, type Side } from '../../rules/schema/side';
import { readyUnits } from '../sequences/sequences';
import { isReply } from '../state/actions';
import type { Unit } from '../state/pieces';
import type { Situation } from '../state/state';
import { unitById } from '../state/units';
import { canRedo, canUndo, redo, seek, undo, type Battle } from './history';

/** The side whose order or choice the battle is waiting for. Dice and facts are nobody's to decide. */
export function sideToDecide({ acting, owed }: Situation): Side | null {
  if (!owed) return acting;
  return owed.kind === 'question' ? (owed.side ?? null) : null;
}

/** The computer whose order or choice the battle is waiting for, if it is waiting for one. */
export function computerToAct(view: Situation): Seat | null {
  const side = sideToDecide(view);
  return side === null ? null : view.seats[side];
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
    case 'stages':
      return `${turn} ${sequence.go} ${sequence.cards}`;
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
    const last = later.log[later.cursor - 1]?.action;
    const step = isReply(last) ? seek(later, later.cursor - 1) : null;
    if (step && computerToAct(step.state) && later.state.seats.includes(null)) {
      // The computer's own choice is passed over, like its orders.
      later = step;
      continue;
    }
    if (step && (isOwed || passesOver(earlier))) return step;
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

/** The concealed units that a person on the other side has seen since an earlier point, and would still know of there. */
export function seenSince({ state }: Battle, earlier: Battle): Unit[] {
  const { seats, units } = earlier.state;
  return Object.values(units).filter(({ id, side, concealed }) => {
    const isSeen = state.verdict !== null || !unitById(state, id).concealed;
    return concealed && seats[otherSide(side)] === null && isSeen;
  });
}
