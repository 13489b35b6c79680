import {
  type BattleEvent,
  type EventOf,
  isPartyEvent,
  isSequenceEvent,
} from '../../battle/state/events';
import { sideName } from '../../battle/state/units';
import type { View } from '../../battle/view';
import { SIDES } from '../../rules/schema/side';
import { counted, inSentence, listed } from '../../util/words';
import { narrate, unitName } from '../narration/narrate';
import { fightingIn } from './fighting';

/** Summed up here or in `fighting.ts`, or of no interest. Any other event is told as the log tells it. */
const ROUTINE = new Set<BattleEvent['type']>([
  ...(['turnBegan', 'initiativeRolled', 'sideBegan', 'seated', 'reasoned', 'activated'] as const),
  ...(['arrived', 'moved', 'haltedShort', 'lapsed', 'turned', 'rallied', 'ended'] as const),
  ...(['spLost', 'destroyed', 'marked', 'unmarked', 'blocked'] as const),
  ...(['plotted', 'plotCancelled', 'shotFell'] as const),
  ...(['barragePlanned', 'barrageCancelled', 'barrageFell', 'fellBack'] as const),
  ...(['added', 'turnRestarted', 'retaken'] as const),
]);

const MOST_NAMED = 3;

function eventsOf<Type extends BattleEvent['type']>(
  events: readonly BattleEvent[],
  type: Type,
): EventOf<Type>[] {
  return events.filter((event): event is EventOf<Type> => event.type === type);
}

function isNews(event: BattleEvent): boolean {
  if (isSequenceEvent(event)) return event.type === 'surprised' || event.type === 'jokerDrawn';
  if (isPartyEvent(event)) return event.type === 'joined';
  // A blow at bare numbers befalls no unit, so there is nothing to sum it up under.
  if (event.type === 'struck') return event.target.unit === null;
  return !ROUTINE.has(event.type);
}

function named(view: View, events: readonly { unit: string }[]): string {
  const ids = [...new Set(events.map(({ unit }) => unit))];
  if (ids.length > MOST_NAMED) return counted(ids.length, 'unit');
  return listed(ids.map((id) => inSentence(unitName(view, id))));
}

function manoeuvres(view: View, events: readonly BattleEvent[]): string[] {
  const first = eventsOf(events, 'sideBegan')[0]?.side;
  const rolled = eventsOf(events, 'initiativeRolled').length > 0;
  const marches = eventsOf(events, 'moved').filter(({ cause }) => cause === 'order');
  const rallies = eventsOf(events, 'rallied').filter(({ success }) => success);
  return (first === 1 ? SIDES.toReversed() : SIDES).flatMap((side) => {
    const did = (verb: string, all: readonly { unit: string }[]): string[] => {
      const own = all.filter(({ unit }) => view.units[unit]?.side === side);
      return own.length > 0 ? [`${verb} ${named(view, own)}`] : [];
    };
    const unitActions = [
      ...(rolled && side === first ? ['won the initiative'] : []),
      ...did('brought on', [...eventsOf(events, 'arrived'), ...eventsOf(events, 'added')]),
      ...did('rallied', rallies),
      ...did('moved', marches),
    ];
    return unitActions.length > 0 ? [`${sideName(view, side)} ${listed(unitActions)}.`] : [];
  });
}

function strayShells(events: readonly BattleEvent[]): string[] {
  const hits = eventsOf(events, 'struck').filter(({ attack }) => attack === 'plannedFire');
  const shots = events.filter(({ type }) => type === 'shotFell' || type === 'barrageFell');
  const strays = shots.length - hits.length;
  return strays > 0
    ? [`Shells fell on empty ground ${['once', 'twice'][strays - 1] ?? `${strays} times`}.`]
    : [];
}

/** What the log has to say of anything out of the ordinary, such as an objective or a note. */
export function newsIn(view: View, events: readonly BattleEvent[]): string[] {
  const fallen = eventsOf(events, 'wounded').flatMap(({ down, name }) => (down ? name : []));
  const told = narrate(view, events.filter(isNews));
  return [
    ...(fallen.length > 0 ? [`${listed(fallen)} fell.`] : []),
    // A note is the host's own words, which may lack a full stop.
    ...told.map(({ subject, text }) =>
      `${subject} ${text}`.trim().replace(/[\p{L}\p{N}]$/u, '$&.'),
    ),
  ];
}

/** A turn in a few short paragraphs: the manoeuvres, the fighting, and any other news. */
export function accountOf(view: View, events: readonly BattleEvent[]): string[] {
  const paragraphs = [
    manoeuvres(view, events),
    [...fightingIn(view, events), ...strayShells(events)],
    newsIn(view, events),
  ].filter((sentences) => sentences.length > 0);
  return paragraphs.length > 0 ? paragraphs.map((one) => one.join(' ')) : ['All was quiet.'];
}
