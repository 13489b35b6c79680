import { type Battle, seek } from '../../battle/history/history';
import { voidEntries } from '../../battle/history/retake';
import type { BattleEvent } from '../../battle/state/events';

/** The end of one whole action, however many log entries its dice took. */
export interface Stop {
  /** For `seek`. */
  cursor: number;
  /** The turn in which it left the battle. */
  turn: number;
  events: BattleEvent[];
}

/**
 * The battle to replay or report. A finished game between two computers, such as one from a
 * playtest, is told whole: stepping through it takes back nobody's decision.
 */
export function asFought(battle: Battle): Battle {
  if (battle.state.seats.includes(null) || battle.cursor === battle.log.length) return battle;
  const whole = seek(battle, battle.log.length);
  return whole.state.verdict && !whole.state.seats.includes(null) ? whole : battle;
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
    if (entry.pending && index < cursor - 1) continue;
    turn = events.findLast((event) => event.type === 'turnBegan')?.turn ?? turn;
    stops.push({ cursor: index + 1, turn, events });
    events = [];
  }
  return stops;
}
