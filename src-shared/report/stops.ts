import type { BattleEvent } from '../battle/events';
import type { Battle } from '../battle/history';

/** The end of one whole action, however many log entries its dice took. */
export interface Stop {
  /** For `seek`. */
  cursor: number;
  /** The turn in which it left the battle. */
  turn: number;
  events: BattleEvent[];
}

/** What has been played, and not what could be redone. The first stop is the start of the battle. */
export function stopsOf({ log, cursor }: Battle): Stop[] {
  const stops: Stop[] = [];
  let events: BattleEvent[] = [];
  let turn = 0;
  for (const [index, entry] of log.slice(0, cursor).entries()) {
    events.push(...entry.events);
    if (entry.unfinished && index < cursor - 1) continue;
    turn = events.findLast((event) => event.type === 'turnBegan')?.turn ?? turn;
    stops.push({ cursor: index + 1, turn, events });
    events = [];
  }
  return stops;
}
