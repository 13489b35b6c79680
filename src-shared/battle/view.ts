import type { Army } from '../rules/schema/scenario';
import type { Seat } from '../rules/schema/seat';
import type { Side } from '../rules/schema/side';
import type { BattleEvent } from './state/events';
import type { Declaration, SequenceState } from './state/sequence';
import type { BattleState, Situation, Unit } from './state/state';
import { hasComeOn } from './state/units';

/** A side sees its own secrets, the host sees all, and the public sees none. */
export type Viewer = Side | 'host' | 'public';

export interface Sighting {
  view: Situation;
  events: BattleEvent[];
}

type Knows = (side: Side) => boolean;

/** With no briefings, and with no command of which nothing has been seen. */
function armySeen(army: Army, units: readonly Unit[]): Army {
  const commands = army.commands
    .filter(({ id }) => units.some(({ command }) => command === id))
    .map((command) => ({ ...command, briefing: '' }));
  return { ...army, briefing: '', commands };
}

/** The same object when nothing is hidden, since work on a position is cached by it. */
function unitsFor({ units }: BattleState, knows: Knows): BattleState['units'] {
  const all = Object.values(units);
  const seen = all.filter((unit) => knows(unit.side) || hasComeOn(unit));
  return seen.length === all.length ? units : Object.fromEntries(seen.map((one) => [one.id, one]));
}

function masked(seat: Seat | null): Seat | null {
  return seat && { ...seat, temperament: seat.secret ? 'balanced' : seat.temperament, seed: 0 };
}

function veiled(order: Declaration): Declaration {
  const { deed, bout, ...open } = order;
  return (deed ?? bout)?.kind === 'plan' ? { ...open, secret: true } : order;
}

function sequenceFor({ sequence, units }: BattleState, knows: Knows): SequenceState {
  if (sequence.kind !== 'phased') return sequence;
  const declared = sequence.declared.map((order) => {
    const unit = units[order.unit];
    return unit && knows(unit.side) ? order : veiled(order);
  });
  return { ...sequence, declared };
}

function withoutSecrets(event: BattleEvent): BattleEvent {
  if (event.type === 'declared') return { ...event, order: veiled(event.order) };
  if (event.type === 'barragePlanned') return { ...event, barrage: null };
  if (event.type === 'plotted') return { ...event, plot: null };
  return event.type === 'seated' ? { ...event, seat: masked(event.seat) } : event;
}

/** Whether the viewer may not even learn that it happened. `units` are those in its view. */
function isHidden(event: BattleEvent, units: Situation['units'], knows: Knows): boolean {
  if ('secretOf' in event && !knows(event.secretOf as Side)) return true;
  if (event.type === 'barrageCancelled') return event.gun === null && !knows(event.side);
  return 'unit' in event && !Object.hasOwn(units, event.unit);
}

/** A barrage's place in the host's list would tell how many hidden ones come before it. */
function unnumbered(event: BattleEvent): BattleEvent {
  const isNumbered = event.type === 'barrageFell' || event.type === 'barrageCancelled';
  return isNumbered ? { ...event, index: 0 } : event;
}

function eventsFor(
  viewer: Viewer,
  { units }: Situation,
  events: readonly BattleEvent[],
): BattleEvent[] {
  if (viewer === 'host') return [...events];
  return (
    events
      // A computer explains itself to the person who plays it, not to the room.
      .filter(({ type }) => viewer !== 'public' || type !== 'reasoned')
      .filter((event) => !isHidden(event, units, (side) => side === viewer))
      .map((event) => ('side' in event && event.side !== viewer ? withoutSecrets(event) : event))
      .map(unnumbered)
  );
}

/** The one filter between a battle and whoever looks at it. No one is given the generator. */
export function viewFor(
  viewer: Viewer,
  state: BattleState,
  events: readonly BattleEvent[] = [],
): Sighting {
  const knows: Knows = (side) => viewer === 'host' || viewer === side;
  const bySide = <T>([first, second]: [T, T], hide: (part: T, side: Side) => T): [T, T] => [
    knows(0) ? first : hide(first, 0),
    knows(1) ? second : hide(second, 1),
  ];
  const { generator, agenda, ...open } = state;
  const units = unitsFor(state, knows);
  const sides = bySide(state.setting.sides, (army, side) =>
    armySeen(
      army,
      Object.values(units).filter((unit) => unit.side === side),
    ),
  );
  const view = {
    ...open,
    units,
    setting: { ...state.setting, sides },
    sequence: sequenceFor(state, knows),
    seats: bySide(state.seats, masked),
    // A plot is no secret once it is landing.
    plots: state.plots.filter((plot) => knows(plot.side) || plot.turn <= state.turn),
    barrages: state.barrages.filter((one) => knows(one.side) || one.turn <= state.turn),
  };
  return { view, events: eventsFor(viewer, view, events) };
}
