import type { Side } from '../rules/schema/side';
import type { BattleEvent, EventOf } from './state/events';
import { outwardOrder } from './state/fog';
import { isBareBase } from './state/units';
import { faceDown, knows, orderSeenBy, seatFor, type View } from './view';

// The one way from a battle's events to whoever hears of them. Every kind of event is named here, so
// a new one does not compile until it has a rule for who may learn of it.

/** An event as the viewer learns of it, or `null` if it may not even know that it happened. */
type Rule<Event> = (event: Event, view: View) => Event | null;

function everyone<Event>(event: Event): Event {
  return event;
}

/** `secretOf` keeps what befell a unit before it came on a secret afterwards too. */
function whoeverSeesTheUnit<Event extends { unit: string; secretOf?: Side | undefined }>(
  event: Event,
  view: View,
): Event | null {
  const { viewer, units } = view;
  const isSecret = event.secretOf !== undefined && !knows(viewer, event.secretOf);
  return Object.hasOwn(units, event.unit) && !isSecret && !isOnlyBase(view, event.unit)
    ? event
    : null;
}

/** All that the viewer knows of it is a blank base. */
function isOnlyBase({ viewer, units }: View, id: string): boolean {
  const unit = units[id];
  return (
    unit?.concealed === 'blank' && isBareBase(unit) && !unit.dummy && !knows(viewer, unit.side)
  );
}

/** For what a blank base is seen to do, whatever is under it. */
function whoeverSeesItsBase<Event extends { unit: string }>(
  event: Event,
  { units }: View,
): Event | null {
  return Object.hasOwn(units, event.unit) ? event : null;
}

function unlessSecret<Event extends { secretOf?: Side | undefined }>(
  event: Event,
  { viewer }: View,
): Event | null {
  return event.secretOf === undefined || knows(viewer, event.secretOf) ? event : null;
}

function seenAmong(ids: readonly string[], { units }: View): string[] {
  return ids.filter((id) => Object.hasOwn(units, id));
}

const SEEN_BY: { [Type in BattleEvent['type']]: Rule<EventOf<Type>> } = {
  turnBegan: everyone,
  initiativeRolled: everyone,
  sideBegan: everyone,
  sequenceChanged: everyone,
  surprised: everyone,
  deckShuffled: everyone,
  cardDrawn: everyone,
  jokerDrawn: everyone,
  phaseClosed: everyone,
  struck: everyone,
  stagesSet: everyone,
  stageBegan: everyone,
  cardPlayed: everyone,
  stageClosed: everyone,
  forceMarked: everyone,
  countersReset: everyone,
  discarded: everyone,
  claimed: everyone,
  limitReached: everyone,
  shotFell: everyone,
  objectiveAwarded: everyone,
  noted: everyone,
  turnRestarted: everyone,
  resumed: everyone,
  retaken: everyone,
  rulesChanged: everyone,
  ended: everyone,

  turned: whoeverSeesItsBase,
  haltedShort: whoeverSeesItsBase,
  moved: whoeverSeesItsBase,
  activated: whoeverSeesItsBase,
  stoodReady: whoeverSeesItsBase,
  arrived: whoeverSeesItsBase,
  unitBegan: whoeverSeesItsBase,

  revealed: whoeverSeesTheUnit,
  granted: whoeverSeesTheUnit,
  readied: whoeverSeesTheUnit,
  calledUp: whoeverSeesTheUnit,
  joinedAttack: whoeverSeesTheUnit,
  exited: whoeverSeesTheUnit,
  lapsed: whoeverSeesTheUnit,
  objectiveTaken: whoeverSeesTheUnit,
  chose: whoeverSeesTheUnit,
  spRegained: whoeverSeesTheUnit,
  spLost: whoeverSeesTheUnit,
  wounded: whoeverSeesTheUnit,
  spellCast: whoeverSeesTheUnit,
  healed: whoeverSeesTheUnit,
  joined: whoeverSeesTheUnit,
  partyBrought: whoeverSeesTheUnit,
  rescaled: whoeverSeesTheUnit,
  destroyed: whoeverSeesTheUnit,
  marked: whoeverSeesTheUnit,
  unmarked: whoeverSeesTheUnit,
  blocked: whoeverSeesTheUnit,
  fellBack: whoeverSeesTheUnit,
  rallied: whoeverSeesTheUnit,
  amended: whoeverSeesTheUnit,
  added: whoeverSeesTheUnit,
  removed: whoeverSeesTheUnit,

  // A computer explains itself to the person who plays it, not to the room.
  reasoned: (event, { viewer }) => (viewer === 'public' ? null : event),
  rolledOn: unlessSecret,
  initiativeThrown: unlessSecret,
  ranked: (event, { units }) => ({
    ...event,
    ranking: event.ranking.filter(({ unit }) => Object.hasOwn(units, unit)),
  }),
  phasesSet: (event, { units }) => ({
    ...event,
    schedule: Object.fromEntries(
      Object.entries(event.schedule).filter(([unit]) => Object.hasOwn(units, unit)),
    ),
  }),
  phaseBegan: (event, view) => ({ ...event, order: seenAmong(event.order, view) }),
  grouped: (event, view) =>
    whoeverSeesItsBase({ ...event, others: seenAmong(event.others, view) }, view),
  held: (event, view) => {
    const units = seenAmong(event.units, view).filter((id) => !isOnlyBase(view, id));
    return units.length > 0 ? { ...event, units } : null;
  },
  counted: (event, view) => {
    const { unit, key } = event;
    if (unit === null || whoeverSeesTheUnit({ unit }, view)) return event;
    return key.endsWith(` unit ${unit}`) ? null : { ...event, unit: null };
  },
  handChanged: (event, { viewer }) =>
    knows(viewer, event.side) ? event : { ...event, cards: faceDown(event.cards) },
  seated: (event, { viewer }) => ({ ...event, seat: seatFor(viewer, event.side, event.seat) }),
  declared: (event, view) => {
    if (!Object.hasOwn(view.units, event.unit)) return null;
    const order = isOnlyBase(view, event.unit) ? outwardOrder(event.order) : event.order;
    return { ...event, order: orderSeenBy(view.viewer, event.side, order) };
  },
  plotted: (event, { viewer }) => (knows(viewer, event.side) ? event : { ...event, plot: null }),
  // The enemy can see a gun stand down, but never learns of fire from off the board or of any aim.
  plotCancelled: (event, { viewer }) => {
    const { type, gun, side } = event;
    if (knows(viewer, side)) return event;
    return gun === null ? null : { type, gun, side };
  },
};

/** What the viewer may know of events that led to its view. */
export function eventsFor(view: View, events: readonly BattleEvent[]): BattleEvent[] {
  return events.flatMap((event) => (SEEN_BY[event.type] as Rule<BattleEvent>)(event, view) ?? []);
}
