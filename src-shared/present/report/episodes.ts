// A battle's log as a replay or a report goes through it: by whole actions, with no rule run.
import { seek, type Battle } from '../../battle/history/history';
import { voidEntries } from '../../battle/history/retake';
import { eventsFor } from '../../battle/news';
import { isSequenceEvent, type BattleEvent } from '../../battle/state/events';
import { afterEvents } from '../../battle/state/record';
import type { BattleState, Situation } from '../../battle/state/state';
import { viewFor, type View, type Viewer } from '../../battle/view';
import { inRuns } from '../../util/lists';
import { isGoUnseen } from '../unseenGoes';

/** The end of one whole action, however many log entries its dice took. */
export interface Stop {
  /** For `seek`. */
  cursor: number;
  /** The turn in which it left the battle. */
  turn: number;
  events: BattleEvent[];
}

/** An action, or the part of one that fell within one turn, as a viewer saw it. */
export interface Episode extends Stop {
  before: View;
  after: View;
}

/**
 * What has been undone is left out of a replay or a report, unless this is a finished game between
 * two computers. There undo only steps through the game, so it is told to its end.
 */
export function asFought(battle: Battle): Battle {
  if (battle.state.seats.includes(null) || battle.cursor === battle.log.length) return battle;
  const whole = seek(battle, battle.log.length);
  return whole.state.verdict && !whole.state.seats.includes(null) ? whole : battle;
}

/** Whose secrets a screen may show unasked: only those that cannot help a person who is still playing. */
export function onlookerOf({ verdict, seats }: Situation): Viewer {
  if (verdict || seats.every(Boolean)) return 'host';
  if (!seats.some(Boolean)) return 'public';
  return seats[0] ? 1 : 0;
}

/** Every action from the start, except those that were undone or that the host had taken again. */
export function stopsOf(battle: Battle): Stop[] {
  const { log, cursor } = battle;
  const voided = voidEntries(battle);
  const stops: Stop[] = [];
  let events: BattleEvent[] = [];
  let turn = 0;
  for (const [index, entry] of log.slice(0, cursor).entries()) {
    if (voided.has(index)) continue;
    events.push(...entry.events);
    if (entry.pending && index < cursor - 1) continue;
    turn = events.findLast((event) => event.type === 'turnBegan')?.turn ?? turn;
    stops.push({ cursor: index + 1, turn, events });
    events = [];
  }
  return stops;
}

/** Those of them that show the viewer something, with what it sees. The rest would count out hidden units. */
export function stopsSeenBy(battle: Battle, viewer: Viewer): Stop[] {
  const all = stopsOf(battle);
  if (viewer === 'host' || battle.state.sight === undefined) return all;
  const stops: Stop[] = [];
  let at = seek(battle, 0);
  let events: BattleEvent[] = [];
  for (const stop of all) {
    at = seek(at, stop.cursor);
    const view = viewFor(viewer, at.state);
    events.push(...eventsFor(view, stop.events));
    if (events.length === 0 || (isGoUnseen(at.state, view) && stop !== all.at(-1))) continue;
    stops.push({ ...stop, events });
    events = [];
  }
  return stops;
}

/** `seek` cannot stop at a turn's end inside an entry, so this brings the units up to that point. */
function partWay(state: BattleState, events: readonly BattleEvent[]): BattleState {
  const ofUnits = events.filter((event) => 'unit' in event && !isSequenceEvent(event));
  return afterEvents(state, ofUnits);
}

export function episodesOf(battle: Battle, viewer: Viewer): Episode[] {
  const episodes: Episode[] = [];
  let at = seek(battle, 0);
  let before = viewFor(viewer, at.state);
  let turn = 0;
  for (const { cursor, events } of stopsOf(battle)) {
    let { state } = at;
    at = seek(at, cursor);
    const parts = inRuns(events, ({ type }) => type !== 'turnBegan');
    for (const part of parts) {
      if (part[0].type === 'turnBegan') turn = part[0].turn;
      state = part === parts.at(-1) ? at.state : partWay(state, part);
      const after = viewFor(viewer, state);
      episodes.push({ cursor, turn, before, after, events: eventsFor(after, part) });
      before = after;
    }
  }
  return episodes;
}
