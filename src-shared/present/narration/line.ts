import { OFF_BOARD_FIRE } from '../../battle/fighting/context';
import type { Situation } from '../../battle/state/state';
import { sideName } from '../../battle/state/units';
import { NO_TURN_LIMIT } from '../../rules/schema/scenario';
import type { Side } from '../../rules/schema/side';

/** One sentence of the log. It is in the past tense, which suits "Hussars" and "General" alike. */
export interface Line {
  /** An aside is the computer's reason for an order. */
  kind: 'heading' | 'sentence' | 'aside';
  side: Side | null;
  subject: string;
  text: string;
}

/** A unit and one thing that it did. Clauses about the same unit join into a sentence. */
export interface Clause {
  unit: string;
  text: string;
  closes?: boolean;
}

export function sentence(side: Side | null, subject: string, text: string): Line {
  return { kind: 'sentence', side, subject, text };
}

export function aboutSide(view: Situation, side: Side, text: string): Line {
  return sentence(side, sideName(view, side), text);
}

export function aboutBattle(text: string): Line {
  return sentence(null, '', text);
}

export function unitName(view: Situation, id: string | null): string {
  return id === null ? OFF_BOARD_FIRE : (view.units[id]?.name ?? id);
}

export function describeTurn({ turn, setting: { turnLimit } }: Situation): string {
  return turnLimit === NO_TURN_LIMIT ? `Turn ${turn}` : `Turn ${turn} of ${turnLimit}`;
}
