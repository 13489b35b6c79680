// The effects that direct play, and what befalls a whole force.
import type { CommandEvent } from '../../battle/state/command';
import type { EventOf } from '../../battle/state/events';
import { forceAround, forceName } from '../../battle/state/forces';
import type { Situation } from '../../battle/state/state';
import { GO_ENDINGS } from '../../rules/schema/direction';
import { nameIn } from '../../util/lists';
import { counted, inSentence, listed, present } from '../../util/words';
import { ownerOf } from '../counters';
import type { InContext } from './fights';
import { aboutBattle, byForce, sentence, unitName, type Clause, type Line } from './line';
import { isOwnCount, runBehind } from './moments';

const MOST_NAMED = 3;

/** Whose go a hold ends, if it is that kind of hold. */
export function goEndedBy({ hold }: EventOf<'held'>): keyof typeof GO_ENDINGS | undefined {
  return (['command', 'side', 'turn'] as const).find((of) => hold.why.endsWith(GO_ENDINGS[of]));
}

function tellHold(view: Situation, context: InContext<EventOf<'held'>>): Clause | Line | null {
  const { event, events, at } = context;
  const units = present(event.units.map((id) => view.units[id]));
  const [first] = units;
  if (!first) return null;
  const [run, ended] = [runBehind(context), goEndedBy(event)];
  if (ended === 'turn') return aboutBattle('The turn was cut short.');
  if (ended) {
    const force = forceAround(first, first.command === null ? 'side' : ended);
    if (!run?.unit) return byForce(view, force, 'could do no more');
    return { unit: run.unit, text: `ended the go of ${inSentence(forceName(view, force))}` };
  }
  const until = !run || run.moment.at !== 'turnEnd' ? '' : ' for the next turn';
  if (units.length === 1) {
    const lapses = events
      .slice(at)
      .some((one) => one.type === 'lapsed' && one.reason === event.hold.why);
    return lapses && !run ? null : { unit: first.id, text: `had to hold${until}` };
  }
  if (run?.unit === null && run.moment.force.side === first.side)
    return byForce(view, run.moment.force, `had to hold${until}`);
  const names =
    units.length > MOST_NAMED
      ? counted(units.length, 'unit')
      : listed(units.map(({ name }) => name));
  return sentence(first.side, names, `had to hold${until}.`);
}

function tellGrant(context: InContext<EventOf<'granted'>>): Clause | null {
  const { event, events, at } = context;
  const { unit, onward } = event;
  const run = runBehind(context);
  // A later grant holds the earlier one, and a group shares what its leader was granted.
  const next = events[at + 1];
  const isPartial = next?.type === 'granted' && next.unit === unit;
  if (!onward || isPartial || (run?.unit && run.unit !== unit)) return null;
  const gains = present([
    onward.moves > 0 && counted(onward.moves, 'extra move'),
    onward.again && 'another action',
  ]);
  return gains.length > 0 ? { unit, text: `earned ${listed(gains)}` } : null;
}

export function tellCommand(
  view: Situation,
  context: InContext<CommandEvent>,
): Clause | Line | null {
  const { event, events, at } = context;
  switch (event.type) {
    case 'forceMarked': {
      const marker = nameIn(view.ruleset.markers, event.marker);
      const text = `${event.on ? 'gained' : 'shed'} the ${marker} marker`;
      if (event.force.side === null) return aboutBattle(`Every unit ${text}.`);
      return byForce(view, event.force, event.on ? `became ${marker}` : text);
    }
    case 'discarded': {
      const deck = view.ruleset.decks.find(({ id }) => id === event.deck);
      // A deck that is shuffled as every turn begins is no news then.
      const opening = events
        .slice(0, at)
        .findLast(({ type }) => type !== 'discarded' && type !== 'countersReset');
      const isRoutine = deck?.reshuffle === 'turn' && opening?.type === 'turnBegan';
      return event.reshuffled && !isRoutine
        ? aboutBattle(`The cards of ${inSentence(deck?.name ?? event.deck)} were shuffled.`)
        : null;
    }
    case 'grouped': {
      const others = listed(event.others.map((id) => inSentence(unitName(view, id))));
      return others
        ? sentence(
            view.units[event.unit]?.side ?? null,
            unitName(view, event.unit),
            `led ${others} as one group.`,
          )
        : null;
    }
    case 'limitReached':
      return aboutBattle(event.text);
    case 'held':
      return tellHold(view, { ...context, event });
    case 'granted':
      return tellGrant({ ...context, event });
    case 'countersReset':
    case 'readied':
    case 'calledUp':
    case 'handChanged':
    case 'claimed':
      return null;
  }
}

/** What may come straight after an order is paid for. */
const ORDER_BEGINS = [
  'activated',
  'moved',
  'turned',
  'declared',
  'rolledOn',
  'discarded',
  'readied',
];

/** The screen shows the orders left, so the log need not count them down. */
function isPayment(
  { ruleset, owed }: Situation,
  { event, events, at }: InContext<EventOf<'counted'>>,
): boolean {
  const { counter, unit, from, to } = event;
  const next = events[at + 1];
  const leadsToOrder = next ? ORDER_BEGINS.includes(next.type) : owed !== null;
  return counter === ruleset.orders?.counter && unit !== null && to < from && leadsToOrder;
}

export function tellCounter(view: Situation, context: InContext<EventOf<'counted'>>): Line | null {
  const { event } = context;
  const run = runBehind(context);
  if ((run && isOwnCount(run, event)) || isPayment(view, context)) return null;
  const { counter: id, unit, side, command, from, to } = event;
  const { name = id, of = 'unit' } = view.ruleset.counters.find((one) => one.id === id) ?? {};
  const text = `${name} ${to < from ? 'fell' : 'rose'} to ${to}.`;
  const owner = ownerOf(view, of, { unit: view.units[unit ?? ''] ?? null, side, command });
  return owner ? sentence(side, `${owner}:`, text) : aboutBattle(text);
}

/** Whether the sentence that an event would have says nothing worth reading. */
export function isPassedOver({ event, events, at }: InContext): boolean {
  const next = events[at + 1];
  // A stage in which nobody could do anything is over as soon as it begins.
  if (event.type === 'stageBegan') return next?.type === 'stageBegan' || next?.type === 'turnBegan';
  if (event.type !== 'activated') return false;
  // A group that fails its test has been told to hold already.
  const before = events.slice(0, at).findLastIndex(({ type }) => type !== 'activated');
  const test = runBehind({ event, events, at: before + 1 });
  if (
    test &&
    events
      .slice(events.indexOf(test), at)
      .some((one) => one.type === 'held' && one.units.includes(event.unit))
  )
    return true;
  // A unit that gives up its extra moves has not held.
  return next?.type === 'granted' && next.unit === event.unit;
}
