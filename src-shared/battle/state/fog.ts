import { BLANK_TYPE, blankTypeOf } from '../../rules/blankBase';
import type { Side } from '../../rules/schema/side';
import type { BattleEvent } from './events';
import type { Unit } from './pieces';
import type { Declaration, SequenceState } from './sequence';
import type { Situation } from './state';
import { Transaction } from './transaction';
import { findUnit, isPresent } from './units';

// Concealed units, and the table as it looks to someone who has not seen them.

export function blankNumber({ id }: Pick<Unit, 'id'>): number {
  return Number(id.replace(/^\D+/, ''));
}

/** `Blank base 3`, which is what the enemy calls it, and the number on its printed base. */
export function blankName({ id }: Pick<Unit, 'id'>): string {
  return `Blank base ${blankNumber({ id })}`;
}

/** Made of nothing but what can be seen of it. */
function blankBaseFor({ ruleset }: Situation, { id, side, at, facing, acted, held }: Unit): Unit {
  const { sp } = blankTypeOf(ruleset);
  return {
    ...{ id, name: blankName({ id }), type: BLANK_TYPE, side, command: null, at, facing, acted },
    ...{ arrival: null, sp, startSp: sp, markers: [], lastHit: null, concealed: 'blank' },
    // It is seen to be passed over, but not why.
    ...(held && { held: { ...held, why: 'It has no orders' } }),
  };
}

function sequenceAmong(
  sequence: SequenceState,
  isUnseen: (id: string) => boolean,
  isBlank: (id: string) => boolean,
): SequenceState {
  const isSeen = (id: string): boolean => !isUnseen(id);
  const outward = (orders: Declaration[]): Declaration[] =>
    orders
      .filter(({ unit }) => isSeen(unit))
      .map((order) => (isBlank(order.unit) ? outwardOrder(order) : order));
  switch (sequence.kind) {
    case 'side':
    case 'cards':
      return sequence;
    case 'individual': {
      const { rolls, ranking, current } = sequence;
      return {
        kind: sequence.kind,
        rolls: Object.fromEntries(
          Object.entries(rolls).filter(([key]) => isSeen(key.split(' unit ')[1] ?? '')),
        ),
        ranking: ranking.filter(({ unit }) => isSeen(unit)),
        current: current !== null && isSeen(current) ? current : null,
      };
    }
    case 'phased':
      return {
        ...sequence,
        schedule: Object.fromEntries(
          Object.entries(sequence.schedule).filter(([unit]) => isSeen(unit)),
        ),
        waiting: sequence.waiting.filter(isSeen),
        declared: outward(sequence.declared),
      };
    case 'stages': {
      const { card, declared } = sequence;
      return {
        ...sequence,
        card: card && { ...card, ordered: card.ordered.filter(isSeen) },
        declared: outward(declared),
      };
    }
  }
}

/** What the enemy learns of a blank base's order before it is carried out. */
export function outwardOrder({ unit, to, facing }: Declaration): Declaration {
  return { unit, ...(to && { to }), ...(facing && { facing }) };
}

/** The table with the fog as a side sees it or, for `null`, as the room does. It lifts when the battle ends. */
export function throughFog<State extends Situation>(state: State, side: Side | null): State {
  if (state.sight === undefined || state.verdict) return state;
  const concealed = Object.values(state.units).filter(
    (unit) => unit.concealed && unit.side !== side,
  );
  if (concealed.length === 0) return state;
  const units = { ...state.units };
  const unseen = new Set<string>();
  for (const unit of concealed) {
    if (unit.concealed === 'blank' && isPresent(unit)) units[unit.id] = blankBaseFor(state, unit);
    else unseen.add(unit.id);
  }
  const isConcealed = (id: string): boolean => concealed.some((unit) => unit.id === id);
  const counters = Object.entries(state.counters ?? {}).filter(
    ([key]) => !isConcealed(key.split(' unit ')[1] ?? ''),
  );
  return {
    ...state,
    units: Object.fromEntries(Object.entries(units).filter(([id]) => !unseen.has(id))),
    sequence: sequenceAmong(state.sequence, (id) => unseen.has(id), isConcealed),
    counters: Object.fromEntries(counters),
  };
}

/** Nothing, for a unit that is not concealed or is not on the table. */
export function revealEvents(units: readonly Unit[]): BattleEvent[] {
  const concealed = new Map(
    units.filter((unit) => unit.concealed && isPresent(unit)).map((unit) => [unit.id, unit]),
  );
  return [...concealed.values()].map(({ id, at, dummy = false }) => ({
    type: 'revealed',
    unit: id,
    square: at,
    dummy,
  }));
}

/** Reveals any of some units that are concealed. */
export function reveal(run: Transaction, ids: readonly (string | undefined)[]): void {
  if (run.state.sight !== undefined)
    run.emit(...revealEvents(ids.flatMap((id) => findUnit(run.state, id ?? '') ?? [])));
}
