import type { Roll } from '../../dice/requests';
import { blowFor } from '../../dice/roll';
import { blowKey } from '../fighting/fight';
import type { LogEntry } from '../state/entry';
import type { BattleEvent, EventOf } from '../state/events';

interface Log {
  log: readonly LogEntry[];
  cursor: number;
}

/** The latest action in which dice decided something, as it now stands. */
export interface Take {
  /** The log entry that began it. */
  entry: number;
  rolls: Roll[];
  events: BattleEvent[];
  blows: { key: string; event: EventOf<'struck'> }[];
  /** The events of each action that has followed it. */
  since: BattleEvent[][];
}

const DECIDED = new Set<BattleEvent['type']>(['struck', 'rolledOn', 'rallied', 'shotFell']);

/** An action that waited for dice or answers has several entries. */
function eventsByAction(entries: readonly LogEntry[]): BattleEvent[][] {
  const actions: BattleEvent[][] = [];
  for (const [at, { events }] of entries.entries()) {
    if (!entries[at - 1]?.pending) actions.push([]);
    actions.at(-1)?.push(...events);
  }
  return actions;
}

export function lastTake({ log, cursor }: Log): Take | null {
  const played = log.slice(0, cursor);
  let start = played.findLastIndex(
    ({ action, events }) =>
      action.type === 'retake' || events.some(({ type }) => DECIDED.has(type)),
  );
  if (start < 0) return null;
  let end = start + 1;
  while (end < cursor && played[end - 1]?.pending) end++;
  while (played[start]?.action.type !== 'retake' && played[start - 1]?.pending) start--;
  const entries = played.slice(start, end);
  const first = entries[0]?.action;
  const events = entries.flatMap((entry) => entry.events);
  return {
    entry: first?.type === 'retake' ? first.entry : start,
    rolls: entries.flatMap(({ rolls }) => rolls),
    events,
    blows: events.flatMap((event, at) => {
      if (event.type !== 'struck') return [];
      const { attack, striker, target } = event;
      return { key: blowKey(events.slice(0, at), attack, striker.unit, target.unit), event };
    }),
    since: eventsByAction(played.slice(end)),
  };
}

/** The rolls that stand when one blow or, for `null`, all the dice are taken again. No choice does. */
export function rollsKept({ rolls }: Take, blow: string | null): Roll[] {
  const facts = rolls.filter((roll) => roll.kind !== 'question' || roll.side === undefined);
  if (blow !== null) return facts.filter((roll) => blowFor(roll) !== blow);
  return facts.filter(({ kind }) => kind === 'lot' || kind === 'question');
}

/** The places in the log of the entries that a host's later re-roll or changed result made void. */
export function voidEntries({ log, cursor }: Log): Set<number> {
  const voided = new Set<number>();
  for (const [at, { action }] of log.slice(0, cursor).entries()) {
    if (action.type === 'retake') for (let one = action.entry; one < at; one++) voided.add(one);
  }
  return voided;
}

/** What has happened and still stands: the log up to the cursor, without its void entries. */
export function standingLog(battle: Log): LogEntry[] {
  const voided = voidEntries(battle);
  return battle.log.slice(0, battle.cursor).filter((_, at) => !voided.has(at));
}
