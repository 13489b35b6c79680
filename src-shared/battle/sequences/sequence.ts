import { drawLot, type Rolling } from '../../dice/roll';
import type { Order } from '../../rules/schema/order';
import type { Setting } from '../../rules/schema/scenario';
import type { SequenceKind, SequenceRules } from '../../rules/schema/sequence';
import { SIDES, type Side } from '../../rules/schema/side';
import { clearMarkers } from '../fighting/effects';
import type { SequenceState, Situation, Task, Unit } from '../state/state';
import type { Transaction } from '../state/transaction';
import { byUnitId, isPresent } from '../state/units';

/** The tasks that follow from a step, which may first need dice or lots. */
export type Step = Task[] | Rolling<Task[]>;

/** A way of taking turns. It says who acts and when, and knows no board. Steps return what follows. */
export interface Sequence {
  opening(setting: Setting): SequenceState;
  /** Once the turn's planned fire has landed. */
  openTurn(run: Transaction): Rolling<Task[]>;
  /** The units that may be given an order now. All belong to the side that is acting. */
  ready(view: Situation): Unit[];
  onOrder(run: Transaction, order: Order): Task[];
  /** Gives up the orders that could be given now: a side's, a card's or one unit's. */
  onPass(run: Transaction): Step;
  /** Once a list of orders has been carried out. */
  carryOn(run: Transaction): Step;
}

/** For `openTurn`. Later in a turn the rules may already name another sequence. */
export function rulesOf<Kind extends SequenceKind>(
  { ruleset: { sequence } }: Situation,
  kind: Kind,
): Extract<SequenceRules, { kind: Kind }> {
  if (sequence.kind !== kind) throw new Error(`Expected ${kind} rules, not ${sequence.kind}`);
  return sequence as Extract<SequenceRules, { kind: Kind }>;
}

export function isSurprised({ setting, ruleset, turn }: Situation, side: Side): boolean {
  return setting.sides[side].surprised && turn <= ruleset.surprise.turns;
}

/** The side that must wait for the other this turn. Two surprised sides are even. */
export function surprisedSide(view: Situation): Side | null {
  const [side = null, both] = SIDES.filter((one) => isSurprised(view, one));
  return both === undefined ? side : null;
}

/** Lowest score first, with ties by lot. The order in which the units are given plays no part. */
export function* rankByLot(
  units: readonly Unit[],
  scoreOf: (unit: Unit) => number,
  purpose: string,
): Rolling<Unit[]> {
  const tiers = new Map<number, Unit[]>();
  for (const unit of units.toSorted(byUnitId)) {
    const score = scoreOf(unit);
    tiers.set(score, [...(tiers.get(score) ?? []), unit]);
  }
  const ranked: Unit[] = [];
  for (const [, tied] of [...tiers].sort(([a], [b]) => a - b)) {
    while (tied.length > 0) {
      const drawn = yield* drawLot(tied, purpose);
      ranked.push(...tied.splice(tied.indexOf(drawn), 1));
    }
  }
  return ranked;
}

/** Those of some units that have not acted have now had their chance to. */
export function forgoActions(run: Transaction, units: readonly Unit[]): void {
  clearMarkers(
    run,
    units.filter((unit) => isPresent(unit) && !unit.acted),
    'activation',
  );
}
