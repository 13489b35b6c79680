import type { Battle } from '#shared/battle/history/history';
import { standingLog } from '#shared/battle/history/retake';
import type { LogEntry } from '#shared/battle/state/entry';
import type { BattleEvent } from '#shared/battle/state/events';

function showsDice({ rolls, events }: LogEntry): boolean {
  // A procedure may have a working and no dice.
  if (events.some(({ type }) => type === 'struck' || type === 'rolledOn')) return true;
  // Dice that are typed one by one have nothing to show until the last of them is in.
  return events.length > 0 && rolls.some(({ kind }) => kind === 'dice' || kind === 'pick');
}

/** The events of the latest action that rolled any dice. A lot, such as a card, is not shown. */
export function lastRoll(battle: Battle): BattleEvent[] {
  const log = standingLog(battle);
  const end = log.findLastIndex(showsDice) + 1;
  let start = Math.max(0, end - 1);
  while (log[start - 1]?.pending) start--;
  return log.slice(start, end).flatMap(({ events }) => events);
}
