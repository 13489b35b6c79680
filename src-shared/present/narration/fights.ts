import type { BattleEvent, EventOf } from '../../battle/state/events';
import type { Situation } from '../../battle/state/state';
import { strengthWord } from '../../battle/state/units';
import { mechanicOf, type RollBreakdown } from '../../combat/mechanics';
import type { ResultNature } from '../../combat/views';
import { nameIn } from '../../util/lists';
import { listed } from '../../util/words';
import { unitName } from './line';
import { describeSpells, describeWounds } from './parties';

/** An event among those that are told with it, which say what led to it and what came of it. */
export interface InContext<Event extends BattleEvent = BattleEvent> {
  event: Event;
  events: readonly BattleEvent[];
  at: number;
}

const RESULTS = new Set<BattleEvent['type']>([
  ...(['wounded', 'spLost', 'marked', 'destroyed', 'spRegained'] as const),
  ...(['blocked', 'fellBack', 'plotCancelled', 'counted'] as const),
]);

/** Whether it is something that a fight did to a unit. */
function isResult(event: BattleEvent): boolean {
  if (event.type === 'moved') return event.cause === 'retire' || event.cause === 'retreat';
  return RESULTS.has(event.type) || (event.type === 'turned' && event.cause === 'attacked');
}

function unitOf(event: BattleEvent | undefined): string | null {
  // A counter has a sentence of its own, which must not cut a unit's results in two.
  return event && 'unit' in event && event.type !== 'counted' ? event.unit : null;
}

/** The rules apply everyone's losses before anyone's fall-back. A reader wants one unit at a time. */
export function withResultsByUnit(events: readonly BattleEvent[]): BattleEvent[] {
  const groups: BattleEvent[][] = [];
  const open = new Map<string | null, BattleEvent[]>();
  for (const event of events) {
    if (!isResult(event)) open.clear();
    const group = open.get(unitOf(event)) ?? [];
    if (group.push(event) === 1) groups.push(group);
    if (isResult(event)) open.set(unitOf(event), group);
  }
  return groups.flat();
}

/** The events next to this one, going back for -1 and on for 1, for as long as they pass a test. */
function adjoining(
  { events, at }: Omit<InContext, 'event'>,
  way: 1 | -1,
  passes: (event: BattleEvent) => boolean,
): BattleEvent[] {
  const found: BattleEvent[] = [];
  for (let event = events[at + way]; event && passes(event);) {
    found.push(event);
    event = events[at + way * (found.length + 1)];
  }
  return way === 1 ? found : found.reverse();
}

/** What else the same fight did to the same unit, before or after this. */
function ownResults(context: InContext, way: 1 | -1): BattleEvent[] {
  return adjoining(context, way, (one) => isResult(one) && unitOf(one) === unitOf(context.event));
}

/** A combatant that is only a number gets no later sentence to say what happened to it. */
function mayHarmBareNumber({ attack, striker, target, working }: EventOf<'struck'>): boolean {
  const isBareStriker = striker.unit === null && attack !== 'plannedFire';
  return (
    target.unit === null || (isBareStriker && mechanicOf(working).working.harmsStriker(working))
  );
}

/** Whether the sentences that follow a blow will say what it did. */
function isToldAfter(context: InContext<EventOf<'struck'>>): boolean {
  const { event, events, at } = context;
  const { striker, target, working } = event;
  const harmed = [
    target.unit,
    mechanicOf(working).working.harmsStriker(working) ? striker.unit : target.unit,
  ];
  const blows = adjoining(context, 1, ({ type }) =>
    ['struck', 'spellCast', 'unmarked', 'chose'].includes(type),
  );
  return adjoining({ events, at: at + blows.length }, 1, isResult).some(
    (one) => one.type !== 'turned' && 'unit' in one && harmed.includes(one.unit),
  );
}

function natureOf({ ruleset }: Situation, working: RollBreakdown): ResultNature {
  const table = ruleset.tables.find(
    ({ name, mechanic }) => name === working.table && mechanic === working.mechanic,
  );
  return mechanicOf(working).working.nature(working, ruleset, table);
}

/** A result for both sides, with the units' names: in a reply, its attacker is the fight's defender. */
export function resultByName(
  view: Situation,
  { result, striker, target }: EventOf<'struck'>,
): string {
  const units = { Attacker: striker.unit, Defender: target.unit };
  return result.replace(/(?<=^|; )(?:Attacker|Defender)(?=: )/g, (role) => {
    const unit = units[role as keyof typeof units];
    return unit === null ? role : unitName(view, unit);
  });
}

/** `became Disordered and Shaken`, at the first of the markers. The others then say nothing. */
export function describeMarking(view: Situation, context: InContext<EventOf<'marked'>>): string {
  const { event } = context;
  const isOwn = (one: BattleEvent): boolean => one.type === 'marked' && one.unit === event.unit;
  if (adjoining(context, -1, isOwn).length > 0) return '';
  const all = [event, ...adjoining(context, 1, isOwn)].filter((one) => one.type === 'marked');
  return `became ${listed(all.map(({ marker }) => nameIn(view.ruleset.markers, marker)))}`;
}

/** While its dice are owed, a unit that has only begun its go cannot be said to have held. */
export function toldSoFar({ owed }: Situation, latest: BattleEvent[]): BattleEvent[] {
  return owed && latest.at(-1)?.type === 'activated' ? latest.slice(0, -1) : latest;
}

/** Whether the two have just fought a round that called for another. */
function isFurtherRound(context: InContext<EventOf<'struck'>>): boolean {
  const { striker, target } = context.event;
  const isOfFight = (event: BattleEvent): boolean =>
    isResult(event) || ['struck', 'chose', 'unmarked'].includes(event.type);
  const earlier = adjoining(context, -1, isOfFight).filter((event) => event.type === 'struck');
  const at = earlier.findLastIndex(
    (one) => one.striker.unit === striker.unit && one.target.unit === target.unit,
  );
  return (
    at >= 0 && earlier.slice(Math.max(0, at - 1)).some(({ result }) => /fight again/i.test(result))
  );
}

/** The end of a blow's sentence. It gives the result only if no later sentence will. */
export function endOfBlow(view: Situation, context: InContext<EventOf<'struck'>>): string {
  const { event } = context;
  const cast = adjoining(context, -1, ({ type }) => type === 'spellCast');
  const spells = describeSpells(view, cast);
  const again = isFurtherRound(context) ? ' again' : '';
  const means = spells.length > 0 ? `${again}, with ${listed(spells)}` : again;
  const nature = natureOf(view, event.working);
  const named = resultByName(view, event);
  const asRead = named === event.result ? `${means}: ${named}` : `${means} (${named})`;
  if (nature === 'nothing') return `${means}, to no effect`;
  if (nature === 'words' || mayHarmBareNumber(event)) return asRead;
  if (isToldAfter(context)) return means;
  // Nothing follows: the unit had the marker already, or the umpire has yet to say if it fell back.
  return nature === 'markers' ? `${means}, to no further effect` : asRead;
}

/** `lost 4 HP (Fighter wounded)`, or `lost 1 more SP` for a fall-back that was then blocked. */
export function describeLoss(view: Situation, context: InContext<EventOf<'spLost'>>): string {
  const { unit, sp } = context.event;
  const more = ownResults(context, -1).some(({ type }) => type === 'spLost') ? ' more' : '';
  const wounds = adjoining(context, -1, ({ type }) => type === 'wounded');
  const isGone = ownResults(context, 1)[0]?.type === 'destroyed';
  const who = isGone ? '' : describeWounds(view, wounds);
  return `lost ${sp}${more} ${strengthWord(view, unit)}${who && ` (${who})`}`;
}

export function describeBlocked(context: InContext): string {
  const hasMoved = ownResults(context, -1).some(({ type }) => type === 'moved');
  return hasMoved ? 'could go no further' : 'could not fall back';
}

/** Whether a marker came off by the rally just before, whose own sentence then says enough. */
export function followsRally(view: Situation, context: InContext<EventOf<'unmarked'>>): boolean {
  const { event, events, at } = context;
  const shed = adjoining(context, -1, ({ type }) => type === 'unmarked');
  const cause = events[at - shed.length - 1];
  const marker = view.ruleset.markers.find(({ id }) => id === event.marker);
  return cause?.type === 'rallied' && cause.unit === event.unit && marker?.clears === 'rally';
}
