import { type Battle, seek } from '../../battle/history/history';
import { type BattleEvent, isSequenceEvent } from '../../battle/state/events';
import { afterEvents } from '../../battle/state/record';
import type { BattleState, Situation } from '../../battle/state/state';
import { type View, type Viewer, eventsFor, viewFor } from '../../battle/view';
import { stopsOf } from './stops';

/** An action, or the part of one that fell within one turn, as a viewer saw it. */
export interface Episode {
  /** The end of its action, for `seek`. */
  cursor: number;
  turn: number;
  before: View;
  after: View;
  events: BattleEvent[];
}

function splitAtTurns(events: readonly BattleEvent[]): BattleEvent[][] {
  const parts: BattleEvent[][] = [];
  for (const event of events) {
    if (event.type === 'turnBegan' || parts.length === 0) parts.push([]);
    parts.at(-1)?.push(event);
  }
  return parts;
}

/** A turn can end in the middle of an entry, so the units are brought that far by their events. */
function partWay(state: BattleState, events: readonly BattleEvent[]): BattleState {
  return afterEvents(
    state,
    events.filter((event) => 'unit' in event && !isSequenceEvent(event)),
  );
}

/** The whole log in order, read from its events. No rule runs. */
export function episodesOf(battle: Battle, viewer: Viewer): Episode[] {
  const episodes: Episode[] = [];
  let at = seek(battle, 0);
  let before = viewFor(viewer, at.state);
  let turn = 0;
  for (const { cursor, events: all } of stopsOf(battle)) {
    let { state } = at;
    at = seek(at, cursor);
    const parts = splitAtTurns(all);
    for (const part of parts) {
      if (part[0]?.type === 'turnBegan') turn = part[0].turn;
      state = part === parts.at(-1) ? at.state : partWay(state, part);
      const after = viewFor(viewer, state);
      episodes.push({ cursor, turn, before, after, events: eventsFor(after, part) });
      before = after;
    }
  }
  return episodes;
}

/** One side's secrets for a person who plays the computer, and nobody's between two people. */
export function onlookerOf({ verdict, seats }: Situation): Viewer {
  if (verdict || seats.every(Boolean)) return 'host';
  if (!seats.some(Boolean)) return 'public';
  return seats[0] ? 1 : 0;
}
