import type { Rolling } from '../../dice/roll';
import type { Order } from '../../model/order';
import type { Setting } from '../../model/scenario';
import type { SequenceKind, SequenceRules } from '../../model/sequence';
import type { Proceedings } from '../proceedings';
import type { BattleView, SequenceState, Task, Unit } from '../state';

/** The tasks that follow from a step, which may first need dice or lots. */
export type Step = Task[] | Rolling<Task[]>;

/** A way of taking turns. It says who acts and when, and knows no board. Steps return what follows. */
export interface Sequence {
  opening(setting: Setting): SequenceState;
  /** Once the turn's planned fire has landed. */
  openTurn(run: Proceedings): Rolling<Task[]>;
  /** The units that may be given an order now. All belong to the side that is acting. */
  ready(view: BattleView): Unit[];
  onOrder(run: Proceedings, order: Order): Task[];
  /** Gives up the orders that could be given now: a side's, a card's or one unit's. */
  onPass(run: Proceedings): Step;
  /** Once a list of orders has been carried out. */
  carryOn(run: Proceedings): Step;
}

/** For `openTurn`. Later in a turn the rules may already name another sequence. */
export function rulesOf<Kind extends SequenceKind>(
  { ruleset: { sequence } }: BattleView,
  kind: Kind,
): Extract<SequenceRules, { kind: Kind }> {
  if (sequence.kind !== kind) throw new Error(`Expected ${kind} rules, not ${sequence.kind}`);
  return sequence as Extract<SequenceRules, { kind: Kind }>;
}
