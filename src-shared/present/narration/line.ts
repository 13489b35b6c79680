import { OFF_BOARD_FIRE } from '../../battle/fighting/context';
import type { Force } from '../../battle/state/command';
import { forceName } from '../../battle/state/forces';
import type { Situation } from '../../battle/state/state';
import { sideName } from '../../battle/state/units';
import { NO_TURN_LIMIT } from '../../rules/schema/scenario';
import type { Side } from '../../rules/schema/side';
import { listed } from '../../util/words';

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
  /** It only names the rule behind the next clause. With none to follow, its `text` is told instead. */
  cause?: string;
  /** It is about a command or a side, and `unit` is only a key that tells that from any other. */
  force?: Pick<Line, 'side' | 'subject'>;
}

/** The clauses of one sentence, with each cause in brackets after what came of it. */
export function joinClauses(clauses: readonly Clause[]): string {
  const told = clauses.filter(({ text }) => text !== '');
  const texts = told.flatMap(({ text, cause }, at) => {
    const [before, after] = [told[at - 1], told[at + 1]];
    if (cause !== undefined) return after && after.cause === undefined ? [] : text;
    return before?.cause === undefined ? text : `${text} (${before.cause})`;
  });
  return listed(texts);
}

export function byForce(view: Situation, force: Force, text: string): Clause {
  const { side, command = '' } = force;
  return { unit: `${side} ${command}`, text, force: { side, subject: forceName(view, force) } };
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
