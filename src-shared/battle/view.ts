import { type Request, type Roll } from '../dice/requests';
import { throughFog } from './state/fog';
// The one way from a battle to whoever looks at it. Every field of the state is named here, so a
// new one does not compile until it has a rule for who may see it. `news.ts` does the same for events.
import type { Owed } from '../dice/requests';
import type { Army, Setting, SpecialRules } from '../rules/schema/scenario';
import type { Seat, Seats } from '../rules/schema/seat';
import type { Side } from '../rules/schema/side';
import { getOrCompute, memoize } from '../util/memoize';
import { openChoice, type OpenChoice } from './fighting/choices';
import { HIDDEN_CARD, type Claim } from './state/command';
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

export function knows(viewer: Viewer, side: Side): boolean {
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

/** Reinforcements are their side's secret until they come on. */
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
      standingOrder: undefined,
      commands: met,
    } satisfies Record<keyof Army, unknown>;
  };
  const { id, name, summary, notes, turnLimit, firstSide, lesson } = setting;
  // A scenario's own rules are in the ruleset, for all to read.
  return { id, name, summary, notes, turnLimit, firstSide, lesson, sides: [army(0), army(1)] };
}

export function seatFor(viewer: Viewer, side: Side, seat: Seat | null): Required<Seat> | null {
  if (!seat || knows(viewer, side)) return seat;
  const { player, secret, temperament } = seat;
  return { player, secret, temperament: secret ? 'balanced' : temperament, seed: 0 };
}

function seatsFor(viewer: Viewer, [first, second]: Seats): Seats {
  return [seatFor(viewer, 0, first), seatFor(viewer, 1, second)];
}

/** The enemy learns that a gun will plan fire, but not where. */
export function orderSeenBy(viewer: Viewer, side: Side, order: Declaration): Declaration {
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
          orderSeenBy(viewer, unitById(state, order.unit).side, order),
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

export function faceDown(cards: readonly string[]): string[] {
  return cards.map(() => HIDDEN_CARD);
}

/** Everyone can count the cards in a hand. */
function handsFor(viewer: Viewer, { hands }: BattleState): NonNullable<View['hands']> {
  if (!hands || viewer === 'host') return hands ?? NOTHING;
  const seen = Object.entries(hands).map(
    ([key, cards]) => [key, key.endsWith(` ${viewer}`) ? cards : faceDown(cards)] as const,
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
      purpose: 'something secret',
      count: owed.count,
      faces: owed.faces,
      secretOf,
    };
  return {
    kind: 'question',
    id: owed.id,
    text: owed.text,
    choices: faceDown(owed.choices),
    side: secretOf,
    secretOf,
  };
}

/** Nobody is shown the generator or the agenda, not even the host. */
export function viewFor(viewer: Viewer, whole: BattleState): View {
  const state = viewer === 'host' ? whole : throughFog(whole, viewer === 'public' ? null : viewer);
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
    sight: state.sight,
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
  } satisfies Record<keyof View, unknown>;
}
