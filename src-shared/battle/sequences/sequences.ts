import type { SequenceRules } from '../../rules/schema/sequence';
import type { Situation, Unit } from '../state/state';
import type { Transaction } from '../state/transaction';
import { bySide } from './bySide';
import { activationsLeft, cards } from './cards';
import { cardInPlay, ordersLeftOn } from './goes';
import { individual } from './individual';
import { phased } from './phased';
import type { Sequence } from './sequence';
import { stages } from './stages';

export const SEQUENCES: Record<SequenceRules['kind'], Sequence> = {
  side: bySide,
  individual,
  phased,
  cards,
  stages,
};

export function sequenceOf(view: Situation): Sequence {
  return SEQUENCES[view.sequence.kind];
}

/** As a turn opens, the sequence that the rules now name takes over. */
export function adoptSequence(run: Transaction): void {
  const { ruleset, sequence, setting } = run.state;
  if (ruleset.sequence.kind === sequence.kind) return;
  const opening = SEQUENCES[ruleset.sequence.kind].opening({ ...setting, firstSide: null });
  run.emit({ type: 'sequenceChanged', sequence: opening });
}

/** The units that may be given an order now. */
export function readyUnits(view: Situation): Unit[] {
  return view.verdict || view.owed ? [] : sequenceOf(view).ready(view);
}

/** How many more different units may be given an order, where a card limits that. */
export function unitsLeftToOrder(view: Situation): number {
  return view.sequence.kind === 'cards' ? activationsLeft(view) : ordersLeftOn(cardInPlay(view));
}
