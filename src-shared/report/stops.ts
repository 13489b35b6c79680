import type { BattleEvent } from '../battle/events';
import type { Battle } from '../battle/history';
import { voidEntries } from '../battle/retake';

/** The end of one whole action, however many log entries its dice took. */
export interface Stop {
  /** For `seek`. */
  cursor: number;
  /** The turn in which it left the battle. */
  turn: number;
  events: BattleEvent[];
}

/** What stands: not what could be redone, nor what the host had taken again. The first is the start. */
export function stopsOf(battle: Battle): Stop[] {
  const { log, cursor } = battle;
  const voided = voidEntries(battle);
  const stops: Stop[] = [];
  let events: BattleEvent[] = [];
  let turn = 0;
  for (const [index, entry] of log.slice(0, cursor).entries()) {
    if (voided.has(index)) continue;
    events.push(...entry.events);
    if (entry.unfinished && index < cursor - 1) continue;
    turn = events.findLast((event) => event.type === 'turnBegan')?.turn ?? turn;
    stops.push({ cursor: index + 1, turn, events });
    events = [];
  }
  return stops;
}
