import { eventsFor } from '#shared/battle/news';
import { readyUnits } from '#shared/battle/sequences/sequences';
import type { BattleEvent } from '#shared/battle/state/events';
import type { BattleState } from '#shared/battle/state/state';
import { viewFor, type View } from '#shared/battle/view';
import { narrate } from '#shared/present/narration/narrate';
import { sentences } from '#shared/util/words';

/** At a shared screen, neither side's concealed units are on show until its player peeks. */
export function isFogShared({ sight, viewer }: View): boolean {
  return sight !== undefined && viewer === 'public';
}

/** What some events that the viewer knows of have brought into view. Empty if nothing. */
export function describeReveals(view: View, events: readonly BattleEvent[]): string {
  const reveals = events.filter(({ type }) => type === 'revealed');
  return sentences(...narrate(view, reveals).map(({ subject, text }) => `${subject} ${text}`));
}

/** Whether the computer has just given an order that a person cannot see, or has only such orders to give. */
export function isOutOfSight(state: BattleState, latest: readonly BattleEvent[]): boolean {
  if (state.sight === undefined || state.owed || !state.seats.includes(null)) return false;
  const view = viewFor('public', state);
  const isAllUnseen = readyUnits(view).length === 0 && readyUnits(state).length > 0;
  return isAllUnseen || (latest.length > 0 && eventsFor(view, latest).length === 0);
}
