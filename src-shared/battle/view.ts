import { type Request, type Roll } from '../dice/requests';
// The one way from a battle to whoever looks at it. Every field of the state and every kind of
// event is named here, so a new one does not compile until it has a rule for who may see it.
import type { Owed } from '../dice/requests';
import type { Army, Setting, SpecialRules } from '../rules/schema/scenario';
import type { Seat, Seats } from '../rules/schema/seat';
import type { Side } from '../rules/schema/side';
import { getOrCompute, memoize } from '../util/memoize';
import { openChoice, type OpenChoice } from './fighting/choices';
import { HIDDEN_CARD, type Claim } from './state/command';
import type { BattleEvent, EventOf } from './state/events';
import type { Declaration, SequenceState } from './state/sequence';
import type { BattleState, Plot, Situation } from './state/state';
import { hasComeOn, sideName, unitById } from './state/units';

/** A side sees its own secrets, the host sees all, and the public sees none. */
export type Viewer = Side | 'host' | 'public';

/** What one viewer may know. The rules run on it as on a state, but a state is never a view. */
export interface View extends Situation {
  viewer: Viewer;
  /** The choice that is owed, with all that each option would bring. */
  choice: OpenChoice | null;
}

function knows(viewer: Viewer, side: Side): boolean {
  return viewer === 'host' || viewer === side;
}

const seenOf = memoize<object, Map<string, unknown>>(() => new Map());

/**
 * Works out what is seen of a part of the state once for each `key`. A part that has not changed
 * then gives the same object, by which the computer players cache their work.
 */
function once<Seen>(part: object, key: string, see: () => Seen): Seen {
  return getOrCompute(seenOf(part), key, see) as Seen;
}

/** A unit is seen whole or not at all. */
function unitsFor(viewer: Viewer, all: View['units']): View['units'] {
  const units = Object.values(all);
  const seen = units.filter((unit) => knows(viewer, unit.side) || hasComeOn(unit));
  if (seen.length === units.length) return all;
  return once(all, `${viewer}`, () => Object.fromEntries(seen.map((one) => [one.id, one])));
}

/** The enemy's commands of which some unit has been seen, each as its side and id: `1 left-wing`. */
function commandsSeen(viewer: Viewer, units: View['units']): string[] {
  const led = Object.values(units).filter(
    (one) => one.command !== null && !knows(viewer, one.side),
  );
  return [...new Set(led.map(({ side, command }) => `${side} ${command}`))].sort();
}

function settingFor(
  viewer: Viewer,
  setting: Setting,
  seen: string[],
): Required<Omit<Setting, keyof SpecialRules>> {
  const army = (side: Side): Army => {
    if (knows(viewer, side)) return setting.sides[side];
    const { name, colour, edge, zone, exit, surprised, commands } = setting.sides[side];
    const met = commands
      .filter(({ id }) => seen.includes(`${side} ${id}`))
      .map(({ id, name }) => ({ id, name, briefing: '' }));
    return {
      name,
      colour,
      edge,
      zone,
      exit,
      surprised,
      briefing: '',
      commands: met,
    } satisfies Record<keyof Army, unknown>;
  };
  const { id, name, summary, notes, turnLimit, firstSide, lesson } = setting;
  // A scenario's own rules are in the ruleset, for all to read.
  return { id, name, summary, notes, turnLimit, firstSide, lesson, sides: [army(0), army(1)] };
}

function seatFor(viewer: Viewer, side: Side, seat: Seat | null): Required<Seat> | null {
  if (!seat || knows(viewer, side)) return seat;
  const { player, secret, temperament } = seat;
  return { player, secret, temperament: secret ? 'balanced' : temperament, seed: 0 };
}

function seatsFor(viewer: Viewer, [first, second]: Seats): Seats {
  return [seatFor(viewer, 0, first), seatFor(viewer, 1, second)];
}

/** The enemy learns that a gun will plan fire, but not where. */
function orderFor(viewer: Viewer, side: Side, order: Declaration): Declaration {
  if (order.deed?.kind !== 'plan' || knows(viewer, side)) return order;
  const { unit, to, facing } = order;
  return { unit, ...(to && { to }), ...(facing && { facing }), secret: true };
}

function sequenceFor(viewer: Viewer, state: BattleState): SequenceState {
  const { sequence } = state;
  switch (sequence.kind) {
    case 'side':
    case 'individual':
    case 'cards':
      return sequence;
    case 'phased':
    case 'stages':
      if (!sequence.declared.some(({ deed }) => deed?.kind === 'plan')) return sequence;
      return once(sequence, `${viewer}`, () => ({
        ...sequence,
        declared: sequence.declared.map((order) =>
          orderFor(viewer, unitById(state, order.unit).side, order),
        ),
      }));
  }
}

/** Planned fire is its side's secret until the turn on which it lands. */
function plotsFor(viewer: Viewer, plots: Plot[], turn: number): Plot[] {
  const seen = plots.filter((one) => knows(viewer, one.side) || one.turn <= turn);
  return seen.length < plots.length ? once(plots, `${viewer} ${turn}`, () => seen) : plots;
}

const NOTHING = {};
const NO_CLAIMS: Claim[] = [];

function hidden(cards: readonly string[]): string[] {
  return cards.map(() => HIDDEN_CARD);
}

/** Everyone can count the cards in a hand. */
function handsFor(viewer: Viewer, { hands }: BattleState): NonNullable<View['hands']> {
  if (!hands || viewer === 'host') return hands ?? NOTHING;
  const seen = Object.entries(hands).map(
    ([key, cards]) => [key, key.endsWith(` ${viewer}`) ? cards : hidden(cards)] as const,
  );
  return once(hands, `${viewer}`, () => Object.fromEntries(seen));
}

function isKeptFrom(viewer: Viewer, request: Request): boolean {
  return (
    'secretOf' in request && request.secretOf !== undefined && !knows(viewer, request.secretOf)
  );
}

function rolledFor(viewer: Viewer, rolled: Roll[]): Roll[] {
  const seen = rolled.filter((roll) => !isKeptFrom(viewer, roll));
  return seen.length < rolled.length ? seen : rolled;
}

/** The others learn that a side has a card to play or a die to roll, and no more. */
function owedFor(viewer: Viewer, state: BattleState): Owed | null {
  const { owed } = state;
  if (owed?.secretOf === undefined || !isKeptFrom(viewer, owed)) return owed;
  const { secretOf } = owed;
  const who = sideName(state, secretOf);
  if (owed.kind === 'dice')
    return {
      kind: 'dice',
      id: 'secret',
      who,
      purpose: 'reserves',
      count: owed.count,
      faces: owed.faces,
      secretOf,
    };
  return {
    kind: 'question',
    id: owed.id,
    text: owed.text,
    choices: hidden(owed.choices),
    side: secretOf,
    secretOf,
  };
}

/** Nobody is shown the generator or the agenda, not even the host. */
export function viewFor(viewer: Viewer, state: BattleState): View {
  const { setting, seats, turn } = state;
  const key = String(viewer);
  const units = unitsFor(viewer, state.units);
  const commands = commandsSeen(viewer, units);
  return {
    viewer,
    units,
    setting: once(setting, `${key} ${commands.join()}`, () =>
      settingFor(viewer, setting, commands),
    ),
    seats: once(seats, key, () => seatsFor(viewer, seats)),
    sequence: sequenceFor(viewer, state),
    plots: plotsFor(viewer, state.plots, turn),
    hands: handsFor(viewer, state),
    owed: owedFor(viewer, state),
    rolled: rolledFor(viewer, state.rolled),
    // The rest lies open on the table.
    umpired: state.umpired,
    turn,
    acting: state.acting,
    verdict: state.verdict,
    objectives: state.objectives,
    counters: state.counters ?? NOTHING,
    discards: state.discards ?? NOTHING,
    claims: state.claims ?? NO_CLAIMS,
    choice: openChoice(state),
    board: state.board,
    ruleset: state.ruleset,
  } satisfies Required<View>;
}

/** An event as the viewer learns of it, or `null` if it may not even know that it happened. */
type Rule<Event> = (event: Event, view: View) => Event | null;

function everyone<Event>(event: Event): Event {
  return event;
}

/** `secretOf` keeps what befell a unit before it came on a secret afterwards too. */
function whoeverSeesTheUnit<Event extends { unit: string; secretOf?: Side | undefined }>(
  event: Event,
  { viewer, units }: View,
): Event | null {
  const isSecret = event.secretOf !== undefined && !knows(viewer, event.secretOf);
  return Object.hasOwn(units, event.unit) && !isSecret ? event : null;
}

const SEEN_BY: { [Type in BattleEvent['type']]: Rule<EventOf<Type>> } = {
  turnBegan: everyone,
  initiativeRolled: everyone,
  sideBegan: everyone,
  sequenceChanged: everyone,
  surprised: everyone,
  initiativeThrown: everyone,
  ranked: everyone,
  deckShuffled: everyone,
  cardDrawn: everyone,
  jokerDrawn: everyone,
  phasesSet: everyone,
  phaseBegan: everyone,
  phaseClosed: everyone,
  struck: everyone,
  stagesSet: everyone,
  stageBegan: everyone,
  cardPlayed: everyone,
  stageClosed: everyone,
  forceMarked: everyone,
  countersReset: everyone,
  held: everyone,
  discarded: everyone,
  claimed: everyone,
  limitReached: everyone,
  counted: everyone,
  shotFell: everyone,
  objectiveAwarded: everyone,
  noted: everyone,
  turnRestarted: everyone,
  resumed: everyone,
  retaken: everyone,
  rulesChanged: everyone,
  ended: everyone,

  unitBegan: whoeverSeesTheUnit,
  granted: whoeverSeesTheUnit,
  readied: whoeverSeesTheUnit,
  calledUp: whoeverSeesTheUnit,
  arrived: whoeverSeesTheUnit,
  stoodReady: whoeverSeesTheUnit,
  joinedAttack: whoeverSeesTheUnit,
  exited: whoeverSeesTheUnit,
  activated: whoeverSeesTheUnit,
  moved: whoeverSeesTheUnit,
  haltedShort: whoeverSeesTheUnit,
  lapsed: whoeverSeesTheUnit,
  turned: whoeverSeesTheUnit,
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
  rolledOn: (event, { viewer }) =>
    event.secretOf === undefined || knows(viewer, event.secretOf) ? event : null,
  handChanged: (event, { viewer }) =>
    knows(viewer, event.side) ? event : { ...event, cards: hidden(event.cards) },
  seated: (event, { viewer }) => ({ ...event, seat: seatFor(viewer, event.side, event.seat) }),
  declared: (event, { viewer }) => ({ ...event, order: orderFor(viewer, event.side, event.order) }),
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
