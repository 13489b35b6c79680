import {
  isPartyEvent,
  isSequenceEvent,
  type BattleEvent,
  type EventOf,
} from '../../battle/state/events';
import { sideName } from '../../battle/state/units';
import type { View } from '../../battle/view';
import { SIDES } from '../../rules/schema/side';
import { groupedBy, inRuns } from '../../util/lists';
import { assertDefined } from '../../util/result';
import { counted, inSentence, listed, listedNames, present, sentences } from '../../util/words';
import { unitName } from '../narration/line';
import { drewBlank, isMomentRun, isNotable } from '../narration/moments';
import { narrate } from '../narration/narrate';
import { positionOf, type Position } from '../position';
import type { Roster } from '../rosters';
import { ordersTested } from './commands';
import type { Episode } from './episodes';
import { fightingIn } from './fighting';
import { costOf } from './losses';
import { tracesOf, type Trace } from './traces';

/** One turn of the story, or several quiet ones. */
export interface Chapter {
  /** `Turn 3` or `Turns 4 to 9`. */
  title: string;
  /** Its last. */
  turn: number;
  /** `Blue lost 3 SP · Red lost 1 SP`. */
  cost: string;
  paragraphs: string[];
  /** As it ended, or `null` if quiet turns left everything as it was. */
  position: Position | null;
  traces: Trace[];
}

/** Summed up here or in `fighting.ts`, or of no interest. Any other event is told as the log tells it. */
const ROUTINE = new Set<BattleEvent['type']>([
  ...(['turnBegan', 'initiativeRolled', 'sideBegan', 'seated', 'reasoned', 'activated'] as const),
  ...(['arrived', 'moved', 'haltedShort', 'lapsed', 'turned', 'rallied', 'ended'] as const),
  ...(['spLost', 'destroyed', 'marked', 'unmarked', 'blocked'] as const),
  ...(['plotted', 'plotCancelled', 'shotFell', 'fellBack'] as const),
  ...(['added', 'turnRestarted', 'retaken', 'chose', 'spRegained'] as const),
  ...(['stoodReady', 'joinedAttack', 'held', 'granted', 'discarded'] as const),
]);

const MOST_NAMED = 3;

function eventsOf<Type extends BattleEvent['type']>(
  events: readonly BattleEvent[],
  type: Type,
): EventOf<Type>[] {
  return events.filter((event): event is EventOf<Type> => event.type === type);
}

/** A unit's own counters, and any that is spent each turn, change too often to tell. Any other is told once, from its first value to its last. */
function withCountersSummed({ ruleset }: View, events: readonly BattleEvent[]): BattleEvent[] {
  const changes = groupedBy(eventsOf(events, 'counted'), ({ key }) => key);
  return events.flatMap((event): BattleEvent[] => {
    if (event.type !== 'counted') return [event];
    const own = changes.get(event.key) ?? [event];
    const isShared = ruleset.counters.some(
      ({ id, of, resets }) =>
        id === event.counter && of !== 'unit' && !resets && id !== ruleset.orders?.counter,
    );
    const { from } = own[0];
    return isShared && event === own.at(-1) && from !== event.to ? [{ ...event, from }] : [];
  });
}

function isNews(view: View, event: BattleEvent): boolean {
  // What befalls one unit is told with its fighting, and each turn's markers go without saying.
  if (isMomentRun(event))
    return event.unit === null && isNotable(view, event) && !drewBlank(view, event);
  if (event.type === 'forceMarked') return event.on;
  if (isSequenceEvent(event)) return event.type === 'surprised' || event.type === 'jokerDrawn';
  if (isPartyEvent(event)) return event.type === 'joined';
  // Fighting is summed up unit by unit, which would miss a blow at bare numbers.
  if (event.type === 'struck') return event.target.unit === null;
  return !ROUTINE.has(event.type);
}

function named(view: View, events: readonly { unit: string }[]): string {
  const ids = [...new Set(events.map(({ unit }) => unit))];
  if (ids.length > MOST_NAMED) return counted(ids.length, 'unit');
  return listed(ids.map((id) => inSentence(unitName(view, id))));
}

function manoeuvres(view: View, events: readonly BattleEvent[]): string {
  const first = eventsOf(events, 'sideBegan')[0]?.side ?? eventsOf(events, 'stagesSet')[0]?.first;
  const rolled = eventsOf(events, 'initiativeRolled').length > 0;
  const marches = eventsOf(events, 'moved').filter(({ cause }) => cause === 'order');
  const rallies = eventsOf(events, 'rallied').filter(({ success }) => success);
  const failures = ordersTested(events).filter(({ failed }) => failed);
  const plays = eventsOf(events, 'cardPlayed').filter(({ how }) => how === 'chosen');
  const told = (first === 1 ? SIDES.toReversed() : SIDES).map((side) => {
    const did = (verb: string, all: readonly { unit: string }[]): string | false => {
      const own = all.filter(({ unit }) => view.units[unit]?.side === side);
      return own.length > 0 && `${verb} ${named(view, own)}`;
    };
    const cards = plays.flatMap(({ card }) => (card.force.side === side ? card : []));
    const doings = present([
      rolled && side === first && 'won the initiative',
      cards.length > 0 && `played ${listedNames(cards)}`,
      did('brought on', [...eventsOf(events, 'arrived'), ...eventsOf(events, 'added')]),
      did('rallied', rallies),
      did('moved', marches),
      did('failed to order', failures),
    ]);
    return doings.length > 0 && `${sideName(view, side)} ${listed(doings)}.`;
  });
  return sentences(...told);
}

function strayShells(events: readonly BattleEvent[]): string {
  const hits = eventsOf(events, 'struck').filter(({ attack }) => attack === 'plannedFire');
  const strays = eventsOf(events, 'shotFell').length - hits.length;
  const times = ['once', 'twice'][strays - 1] ?? `${strays} times`;
  return strays > 0 ? `Shells fell on empty ground ${times}.` : '';
}

/** What the log has to say of anything out of the ordinary, such as an objective or a note. */
export function newsIn(view: View, events: readonly BattleEvent[]): string {
  const fallen = eventsOf(events, 'wounded').filter(({ down }) => down);
  // A note is the host's own words, which may lack a full stop.
  const told = narrate(
    view,
    withCountersSummed(view, events).filter((one) => isNews(view, one)),
  ).map(({ subject, text }) => `${subject} ${text}`.trim().replace(/[\p{L}\p{N}]$/u, '$&.'));
  return sentences(fallen.length > 0 && `${listedNames(fallen)} fell.`, ...told);
}

/** The manoeuvres, the fighting, and any other news. */
function paragraphsOf(view: View, events: readonly BattleEvent[]): string[] {
  const fighting = sentences(fightingIn(view, events), strayShells(events));
  return present([manoeuvres(view, events), fighting, newsIn(view, events)]);
}

/** Nothing is to be told of it but how the turn opened or closed. */
function isQuiet(turn: readonly Episode[], armies: readonly Roster[]): boolean {
  const events = turn
    .flatMap((episode) => episode.events)
    .filter(({ type }) => type !== 'initiativeRolled' && type !== 'jokerDrawn');
  const { after } = assertDefined(turn.at(-1), 'an episode');
  return paragraphsOf(after, events).length === 0 && costOf(turn, armies) === '';
}

/** Even in a quiet turn a unit may face about or shed a marker. */
function looksAlike(one: View, other: View): boolean {
  const looks = ({ units }: View): string =>
    JSON.stringify(Object.values(units).map((unit) => ({ ...unit, acted: false, mayJoin: null })));
  return looks(one) === looks(other);
}

function chapterOf(episodes: readonly Episode[], armies: readonly Roster[]): Chapter {
  const { turn: first, before } = assertDefined(episodes[0], 'an episode');
  const { turn, after } = assertDefined(episodes.at(-1), 'an episode');
  const isOneTurn = first === turn;
  const events = episodes.flatMap((episode) => episode.events);
  const told = isOneTurn ? paragraphsOf(after, events) : [];
  return {
    title: isOneTurn ? `Turn ${turn}` : `Turns ${first} ${turn - first > 1 ? 'to' : 'and'} ${turn}`,
    turn,
    cost: costOf(episodes, armies) || 'No losses',
    paragraphs: told.length > 0 ? told : ['All was quiet.'],
    position: isOneTurn || !looksAlike(before, after) ? positionOf(after) : null,
    traces: tracesOf(episodes),
  };
}

/** A chapter for each turn, except that quiet turns in a row share one. */
export function chaptersOf(episodes: readonly Episode[], armies: readonly Roster[]): Chapter[] {
  const played = episodes.filter(({ turn }) => turn > 0);
  const turns = [...groupedBy(played, ({ turn }) => turn).values()];
  const quiet = new Set(turns.filter((turn) => isQuiet(turn, armies)));
  const chapters = inRuns(turns, (turn, before) => quiet.has(turn) && quiet.has(before));
  return chapters.map((chapter) => chapterOf(chapter.flat(), armies));
}
