import type { DiceRequest } from '../../dice/requests';
import type { Rolling } from '../../dice/roll';
import { otherSide, type Side } from '../../rules/schema/side';
import { sum } from '../../util/lists';
import type { Situation } from '../state/state';
import { Transaction } from '../state/transaction';
import { sideName } from '../state/units';
import { surprisedSide } from './sequence';

// Which side goes first, under the sequences in which whole sides take turns.

function* rollInitiative(run: Transaction): Rolling<Side> {
  const faces = run.state.ruleset.die;
  const rollFor = (side: Side): DiceRequest => {
    const who = sideName(run.state, side);
    return { kind: 'dice', id: `initiative ${side}`, who, purpose: 'initiative', count: 1, faces };
  };
  for (;;) {
    const first = yield rollFor(0);
    const second = yield rollFor(1);
    const lead = sum(first) - sum(second);
    const winner = lead === 0 ? null : lead > 0 ? 0 : 1;
    run.emit({ type: 'initiativeRolled', dice: [first, second], faces, winner });
    if (winner !== null) return winner;
  }
}

/** The side that goes first this turn; `null` until the sides have rolled. */
export function openingSide(view: Situation): Side | null {
  const last = surprisedSide(view);
  if (last !== null) return otherSide(last);
  return 'first' in view.sequence ? view.sequence.first : null;
}

export function* settleInitiative(run: Transaction, rollEveryTurn: boolean): Rolling<Side> {
  const view = run.state;
  const afresh = rollEveryTurn && view.turn > 1 && surprisedSide(view) === null;
  return (afresh ? null : openingSide(view)) ?? (yield* rollInitiative(run));
}
