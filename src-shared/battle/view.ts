import type { Army } from '../model/scenario';
import type { Seat } from '../model/seat';
import type { Side } from '../model/side';
import type { BattleEvent } from './events';
import type { Declaration, SequenceState } from './sequence/memory';
import type { BattleState, BattleView } from './state';

/** A side sees its own secrets, the host sees all, and the public sees none. */
export type Viewer = Side | 'host' | 'public';

export interface Sighting {
  view: BattleView;
  events: BattleEvent[];
}

function unbriefed(army: Army): Army {
  const commands = army.commands.map((command) => ({ ...command, briefing: '' }));
  return { ...army, briefing: '', commands };
}

function masked(seat: Seat | null): Seat | null {
  return seat && { ...seat, temperament: seat.secret ? 'balanced' : seat.temperament, seed: 0 };
}

function veiled(order: Declaration): Declaration {
  const { deed, bout, ...open } = order;
  return (deed ?? bout)?.kind === 'plan' ? { ...open, secret: true } : order;
}

function sequenceFor(
  { sequence, units }: BattleState,
  knows: (side: Side) => boolean,
): SequenceState {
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

/** The one filter between a battle and whoever looks at it. No one is given the generator. */
export function viewFor(
  viewer: Viewer,
  state: BattleState,
  events: readonly BattleEvent[] = [],
): Sighting {
  const knows = (side: Side): boolean => viewer === 'host' || viewer === side;
  const bySide = <T>([first, second]: [T, T], hide: (part: T) => T): [T, T] => [
    knows(0) ? first : hide(first),
    knows(1) ? second : hide(second),
  ];
  // A computer explains itself to the person who plays it, not to the room.
  const heard = viewer === 'public' ? events.filter(({ type }) => type !== 'reasoned') : events;
  const { generator, agenda, ...open } = state;
  return {
    view: {
      ...open,
      setting: { ...state.setting, sides: bySide(state.setting.sides, unbriefed) },
      sequence: sequenceFor(state, knows),
      seats: bySide(state.seats, masked),
      // A plot is no secret once it is landing.
      plots: state.plots.filter((plot) => knows(plot.side) || plot.turn <= state.turn),
      barrages: state.barrages.filter((one) => knows(one.side) || one.turn <= state.turn),
    },
    events: heard.map((event) =>
      'side' in event && !knows(event.side) ? withoutSecrets(event) : event,
    ),
  };
}
