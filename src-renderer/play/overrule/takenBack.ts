import type { Take } from '#shared/battle/history/retake';
import { eventsFor } from '#shared/battle/news';
import type { BattleEvent } from '#shared/battle/state/events';
import type { BattleState, Situation } from '#shared/battle/state/state';
import { viewFor, type Viewer } from '#shared/battle/view';
import type { Line } from '#shared/present/narration/line';
import { combatantName, narrate } from '#shared/present/narration/narrate';

function inWords({ kind, subject, text }: Line): string {
  return kind === 'heading' ? `${text} began.` : `${subject} ${text}`.trim();
}

/** The events of each of some actions, as the viewer's log tells them. */
export function actionsInWords(
  state: BattleState,
  actions: BattleEvent[][],
  viewer: Viewer,
): string[] {
  const view = viewFor(viewer, state);
  return actions.map((all) => {
    const lines = narrate(view, eventsFor(view, all)).filter(({ kind }) => kind !== 'aside');
    return lines.map(inWords).join(' ') || 'An action that the log does not show.';
  });
}

/** A name for each blow that could be changed: who struck it and, if they struck another, at whom. */
export function blowNames(view: Situation, { blows }: Take): string[] {
  const strikers = blows.map(({ event }) => combatantName(view, event, 'striker'));
  return blows.map(({ event }) => {
    const striker = combatantName(view, event, 'striker');
    const isAlone = strikers.indexOf(striker) === strikers.lastIndexOf(striker);
    return isAlone ? striker : `${striker} against ${combatantName(view, event, 'target')}`;
  });
}
