import { eventsFor } from '#shared/battle/news';
import type { BattleEvent } from '#shared/battle/state/events';
import type { BattleState } from '#shared/battle/state/state';
import { viewFor, type View } from '#shared/battle/view';
import { narrate } from '#shared/present/narration/narrate';
import { onlookerOf } from '#shared/present/report/episodes';
import { isGoUnseen } from '#shared/present/unseenGoes';
import { sentences } from '#shared/util/words';
import { cuesFor } from '../play/cues';

/** At a shared screen, neither side's concealed units are on show until its player peeks. */
export function isFogShared({ sight, viewer }: View): boolean {
  return sight !== undefined && viewer === 'public';
}

/** What some events that the viewer knows of have brought into view. Empty if nothing. */
export function describeReveals(view: View, events: readonly BattleEvent[]): string {
  const reveals = events.filter(({ type }) => type === 'revealed');
  return sentences(...narrate(view, reveals).map(({ subject, text }) => `${subject} ${text}`));
}

/** What a person has missed of the computer's go: that a hidden unit is `called`, or that it has been `ordered`. */
export function missedOf(
  state: BattleState,
  latest: readonly BattleEvent[],
): 'called' | 'ordered' | null {
  if (state.sight === undefined || state.owed) return null;
  const view = viewFor(onlookerOf(state), state);
  if (isGoUnseen(state, view)) return 'called';
  return latest.length > 0 && eventsFor(view, latest).length === 0 ? 'ordered' : null;
}

export function hasAnimation(state: BattleState, events: readonly BattleEvent[]): boolean {
  const view = viewFor(onlookerOf(state), state);
  return cuesFor(view, eventsFor(view, events)).length > 0;
}
