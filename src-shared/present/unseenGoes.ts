// Where the sequence calls units by name, a hidden unit has a go like any other. Those who only
// watch it are not told of that go.
import { callsUnits } from '../battle/history/decisions';
import { orderOfPlay } from '../battle/sequences/individual';
import { readyUnits } from '../battle/sequences/sequences';
import type { BattleState, Situation, Unit } from '../battle/state/state';
import { findUnit, isFree } from '../battle/state/units';
import { viewFor, type View, type Viewer } from '../battle/view';

/** Whether the unit that has been called is one that the view lacks. */
export function isGoUnseen(state: Situation, view: Situation): boolean {
  if (state.sight === undefined || !callsUnits(state)) return false;
  return readyUnits(state).some(({ id }) => !findUnit(view, id));
}

/** The next unit in view to be called or, if all have been, the last. */
function standIn(view: View): Unit | undefined {
  const { sequence } = view;
  if (sequence.kind === 'phased')
    return readyUnits(view)[0] ?? findUnit(view, sequence.declared.at(-1)?.unit ?? '');
  const order = orderOfPlay(view).map(({ unit }) => unit);
  return order.find(isFree) ?? order.at(-1);
}

/** A view in which a hidden unit's go looks like that of a unit in plain view. No order can be given on it. */
export function watchedView(viewer: Viewer, state: BattleState): View {
  const view = viewFor(viewer, state);
  if (!isGoUnseen(state, view)) return view;
  const { sequence } = view;
  const unit = standIn(view);
  return {
    ...view,
    acting: unit?.side ?? null,
    sequence:
      sequence.kind === 'individual' ? { ...sequence, current: unit?.id ?? null } : sequence,
  };
}
