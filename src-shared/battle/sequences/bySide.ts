import type { DiceRequest } from '../../dice/requests';
import type { Rolling } from '../../dice/roll';
import { type Side, otherSide } from '../../rules/schema/side';
import { sum } from '../../util/lists';
import { clearMarkers } from '../fighting/effects';
import { memoryOf } from '../state/sequence';
import type { Situation, Unit } from '../state/state';
import type { Transaction } from '../state/transaction';
import { armyOf, isPresent, sideName } from '../state/units';
import { type Sequence, rulesOf, surprisedSide } from './sequence';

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
  return last === null ? memoryOf(view, 'side').first : otherSide(last);
}

function ready(view: Situation): Unit[] {
  if (view.acting === null) return [];
  return armyOf(view, view.acting).filter((unit) => isPresent(unit) && !unit.acted);
}

/** The side with the initiative activates each of its units once, then the other side does. */
export const bySide: Sequence = {
  opening: ({ firstSide }) => ({ kind: 'side', first: firstSide }),

  *openTurn(run) {
    const view = run.state;
    const afresh =
      rulesOf(view, 'side').rollEveryTurn && view.turn > 1 && surprisedSide(view) === null;
    const side = (afresh ? null : openingSide(view)) ?? (yield* rollInitiative(run));
    run.emit({ type: 'sideBegan', side });
    return [];
  },

  ready,

  onOrder: (_run, order) => [{ do: 'move', orders: [order] }],

  onPass(run) {
    const { acting } = run.state;
    clearMarkers(run, ready(run.state), 'activation');
    if (acting === null || acting !== openingSide(run.state)) return [{ do: 'beginTurn' }];
    run.emit({ type: 'sideBegan', side: otherSide(acting) });
    return [];
  },

  carryOn: () => [],
};
