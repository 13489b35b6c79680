import { OFF_BOARD_FIRE } from '../../battle/fighting/context';
import type { Situation } from '../../battle/state/state';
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

export function unitName(view: Situation, id: string | null): string {
  return id === null ? OFF_BOARD_FIRE : (view.units[id]?.name ?? id);
}

export function markerName(view: Situation, id: string): string {
  return view.ruleset.markers.find((marker) => marker.id === id)?.name ?? id;
}

export function describeTurn({ turn, setting: { turnLimit } }: Situation): string {
  return turnLimit === NO_TURN_LIMIT ? `Turn ${turn}` : `Turn ${turn} of ${turnLimit}`;
}
