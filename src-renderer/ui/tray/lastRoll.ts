import type { BattleEvent } from '#shared/battle/events';
import type { Battle } from '#shared/battle/history';

/** The events of the latest action that rolled any dice. A lot, such as a card, is not shown. */
export function lastRoll({ log, cursor }: Battle): BattleEvent[] {
  let end = cursor;
  while (end > 0 && log[end - 1]?.rolls.every(({ byLot }) => byLot)) end--;
  let start = Math.max(0, end - 1);
  while (log[start - 1]?.unfinished) start--;
  return log.slice(start, end).flatMap(({ events }) => events);
}
